// Turns keys, clicks and touches into changes of a game.

import { NO_KEY } from "./board.js";
import { Cursor, distance } from "./cursor.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Two digits within so many milliseconds are one number. */
const TYPING_PAUSE = 1000;

/**
 * How to play a board, in a few sentences.
 * @param {Board} board
 */
export function instructionsFor({ cycles, variables }) {
  if (!cycles)
    return "Choose a cell and a number. Arrow keys move, and Shift with a number pencils it in.";
  if (variables.some((variable) => variable.joins)) {
    return "Drag from one place to the next, or click between them; again for more. Arrow keys move, and Shift with an arrow draws.";
  }
  return "Click or drag to fill in; click again to change. Arrow keys move, and Space fills in.";
}

export class Input {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./board.js").Drawing} drawing
   * @param {() => void} onMove
   */
  constructor(game, drawing, onMove) {
    this.game = game;
    this.drawing = drawing;
    this.onMove = onMove;
    this.cursor = new Cursor(game.board);
    this.inPencil = false;
    /** @type {{digit: string, time: number, variable?: number, changed: boolean} | undefined} */
    this.typed = undefined;
    /** @type {{start: Point, writing?: import("./game.js").Writing} | undefined} */
    this.drag = undefined;

    const { svg } = drawing;
    svg.classList.toggle("cycles", game.board.cycles);
    if (!game.board.cycles) {
      svg.addEventListener("click", (event) => this.point(event));
      return;
    }
    svg.addEventListener("pointerdown", (event) => this.beginDrag(event));
    svg.addEventListener("pointermove", (event) => this.continueDrag(event));
    svg.addEventListener("pointerup", (event) => this.endDrag(event));
    svg.addEventListener("pointercancel", () => this.abandonDrag());
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /**
   * @param {number} key
   * @returns {boolean} whether anything changed
   */
  press(key, inPencil = this.inPencil) {
    const { variable } = this.cursor;
    return variable !== undefined && this.game.change([this.game.pressed(variable, key, inPencil)]);
  }

  cycle() {
    const { variable } = this.cursor;
    return variable !== undefined && this.press(this.game.nextKey(variable, this.inPencil));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key means something here
   */
  type(event) {
    const direction = ARROWS[event.key];
    // Shift turns a digit into a sign, except on keyboards where it takes Shift to get a digit.
    const shifted = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    if (direction && event.shiftKey && this.cursor.joins) {
      this.cursor.reach(direction);
      this.cycle();
    } else if (direction) {
      this.cursor.move(direction);
    } else if (/^\d$/.test(event.key)) {
      this.typeDigit(event.key, this.inPencil, event.timeStamp);
    } else if (shifted) {
      this.typeDigit(shifted, !this.inPencil, event.timeStamp);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      this.press(NO_KEY);
    } else if (this.game.board.cycles && (event.key === " " || event.key === "Enter")) {
      this.cycle();
    } else {
      return false;
    }
    this.onMove();
    return true;
  }

  /**
   * @param {string} digit
   * @param {boolean} inPencil
   * @param {number} time
   */
  typeDigit(digit, inPencil, time) {
    const { variable } = this.cursor;
    const last = this.typed;
    const count = this.game.board.keys.length;
    const follows = last && last.variable === variable && time - last.time < TYPING_PAUSE;
    this.typed = undefined;
    if (follows && Number(last.digit + digit) <= count) {
      if (last.changed) this.game.undo();
      this.press(Number(last.digit + digit) - 1, inPencil);
    } else if (digit === "0") {
      this.press(NO_KEY);
    } else if (Number(digit) <= count) {
      this.typed = { digit, time, variable, changed: this.press(Number(digit) - 1, inPencil) };
    }
  }

  /** @param {MouseEvent} event */
  point(event) {
    this.cursor.touch(this.drawing.pointOf(event), this.drawing.variablesAt(event));
    this.onMove();
  }

  /**
   * The second button of a mouse has the last key, which rules a variable out.
   * @param {PointerEvent} event
   */
  strike({ button }) {
    return button === 2 ? this.press(this.game.board.keys.length - 1) : this.cycle();
  }

  /** @param {PointerEvent} event */
  beginDrag(event) {
    if (!event.isPrimary) return;
    this.drawing.svg.setPointerCapture(event.pointerId);
    this.point(event);
    this.drag = { start: this.drawing.pointOf(event) };
    const { variable } = this.cursor;
    if (this.cursor.joins || variable === undefined || !this.strike(event)) return;
    const { entries, marks } = this.game.progress;
    this.drag.writing = [variable, entries[variable], marks[variable]];
  }

  /**
   * All that the pointer passes over becomes like the first.
   * @param {PointerEvent} event
   */
  continueDrag(event) {
    if (!event.isPrimary || !this.drag?.writing) return;
    const [, entry, marks] = this.drag.writing;
    this.game.change(
      this.drawing.variablesAt(event).map((variable) => [variable, entry, marks]),
      true,
    );
  }

  /** @param {PointerEvent} event */
  endDrag(event) {
    if (!event.isPrimary) return;
    const start = this.drag?.start;
    this.drag = undefined;
    if (!start || !this.cursor.joins) return;
    const end = this.drawing.pointOf(event);
    if (distance(start, end) > 0.5) this.cursor.reach([end[0] - start[0], end[1] - start[1]]);
    this.strike(event);
    this.onMove();
  }

  /** The first finger of a pinch was no move. */
  abandonDrag() {
    if (this.drag?.writing) this.game.undo();
    this.drag = undefined;
  }
}
