// The player: a board with its keypad, tools and clock.

import { Drawing, NO_KEY, nameOf } from "./board.js";
import { button, el, levelBadge, offer } from "./dom.js";
import { Help } from "./help.js";
import { Input, instructionsFor } from "./input.js";

const TICK = 500;

/**
 * "4:07", "1:04:07".
 * @param {number} seconds
 */
function clockTime(seconds) {
  const minutes = Math.floor(seconds / 60);
  const two = (/** @type {number} */ part) => String(Math.floor(part % 60)).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

/**
 * A puzzle's title or kind, and its level.
 * @param {Board} board
 * @param {"h1" | "h2"} rank
 */
export function headingOf(board, rank) {
  return el(
    "div",
    { class: "heading" },
    el(rank, {}, board.title || nameOf(board)),
    board.title && el("span", { class: "quiet" }, nameOf(board)),
    board.level && levelBadge(board.level),
  );
}

export class Player {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./help.js").HintSource} hintFor
   * @param {"h1" | "h2"} rank of its heading
   */
  constructor(game, hintFor, rank) {
    const { board } = game;
    this.game = game;
    this.onSolved = () => {};
    this.drawing = new Drawing(board);
    this.input = new Input(game, this.drawing, () => this.draw());
    this.help = new Help(game, this.drawing, hintFor, () => this.draw());
    this.clock = el("span", { class: "clock", role: "timer", "aria-label": "Time" });
    this.spoken = el("p", { class: "unseen", role: "status" });
    this.tools = {
      pencil: button("Pencil", () => this.togglePencil(), { "aria-keyshortcuts": "P" }),
      erase: button("Erase", () => this.press(NO_KEY)),
      undo: button("Undo", () => game.undo()),
      redo: button("Redo", () => game.redo()),
      check: button("Check", () => this.help.check(), { "aria-keyshortcuts": "C" }),
      hint: button("Hint", () => this.help.strengthen(), {
        class: "primary",
        "aria-keyshortcuts": "H",
      }),
    };
    this.keys = board.keys.map(({ name }, key) => button(name, () => this.press(key)));
    this.stage = el(
      "div",
      {
        class: "stage",
        role: "application",
        tabindex: 0,
        "aria-label": `${nameOf(board)}. ${instructionsFor(board)}`,
      },
      this.drawing.svg,
    );
    const heading = headingOf(board, rank);
    heading.append(this.clock);
    this.element = el(
      "div",
      { class: "player beside" },
      heading,
      this.stage,
      this.panel(),
      this.spoken,
    );

    this.stage.addEventListener("focus", () => {
      if (this.stage.matches(":focus-visible")) this.input.cursor.begin();
      this.draw();
    });
    this.element.addEventListener("keydown", (event) => {
      if (this.type(event)) event.preventDefault();
    });
    game.onChange = () => this.react();
    this.isInView = false;
    const watch = new IntersectionObserver(
      (seen) => (this.isInView = seen[seen.length - 1].isIntersecting),
    );
    watch.observe(this.stage);
    this.ticked = performance.now();
    this.ticking = setInterval(() => this.tick(), TICK);
    this.react();
  }

  /** It is not played again. */
  close() {
    clearInterval(this.ticking);
  }

  panel() {
    const { board } = this.game;
    const { pencil, erase, undo, redo, check, hint } = this.tools;
    const keypad = el(
      "div",
      { class: board.cycles ? "keypad" : "keypad digits", role: "group", "aria-label": "Keypad" },
      ...this.keys,
    );
    const rows = Math.ceil(this.keys.length / 6);
    keypad.style.setProperty("--across", String(Math.ceil(this.keys.length / rows)));
    const shortcuts = "P is the pencil, U undoes, R redoes, C checks and H hints.";
    return el(
      "div",
      { class: "panel" },
      keypad,
      el("div", { class: "tools" }, pencil, erase, undo, redo),
      el("div", { class: "tools asking" }, check, hint),
      this.help.element,
      el(
        "details",
        { open: true },
        el("summary", {}, "How to play"),
        el("p", {}, board.rules),
        el("p", { class: "quiet" }, `${instructionsFor(board)} ${shortcuts}`),
      ),
      button("Start again", () => this.game.restart(), { class: "plain" }),
    );
  }

  /** @param {number} key */
  press(key) {
    if (this.input.cursor.variable === undefined)
      this.help.say("First choose a place in the grid.");
    this.input.press(key);
  }

  togglePencil() {
    this.input.inPencil = !this.input.inPencil;
    this.draw();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key means something here
   */
  type(event) {
    const key = event.key.toLowerCase();
    const { pencil, undo, redo, check, hint } = this.tools;
    /** @type {Record<string, HTMLButtonElement | undefined>} */
    const shortcuts =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : { p: pencil, u: undo, r: redo, c: check, h: hint };
    if (event.altKey) return false;
    shortcuts[key]?.click();
    if (shortcuts[key]) return true;
    const isForButton = event.target !== this.stage && (key === " " || key === "enter");
    return !event.ctrlKey && !event.metaKey && !isForButton && this.input.type(event);
  }

  /** The clock runs only while the grid can be seen. */
  tick() {
    const now = performance.now();
    const passed = Math.min(now - this.ticked, 4 * TICK) / 1000;
    this.ticked = now;
    if (document.hidden || !this.isInView) return;
    this.game.addTime(passed);
    this.clock.textContent = clockTime(this.game.progress.seconds);
  }

  react() {
    const { game, help } = this;
    if (game.isSolved()) {
      const how = game.progress.helped ? "" : ", without help";
      help.say(`Solved in ${clockTime(game.progress.seconds)}${how}.`, "good solved");
      this.onSolved();
    } else {
      help.say(game.isFull() ? "The grid is full, but not solved." : undefined);
    }
    this.draw();
  }

  draw() {
    const { game, help, input, tools } = this;
    const { entries, marks, undos, redos, seconds } = game.progress;
    const playing = !game.isSolved();
    const { variable, point } = input.cursor;
    if (!help.stepper) {
      this.drawing.show({
        entries,
        marks: playing ? marks : [],
        lights: { chosen: playing && variable !== undefined ? [variable] : [], wrong: help.wrong },
        cursor: playing ? point : undefined,
        labelled: help.strength > 0 || help.wrong.length > 0,
      });
    }
    for (const tool of [...this.keys, ...Object.values(tools)]) offer(tool, playing);
    // Pencil marks in a small cell can be read from the keypad.
    const held = variable !== undefined && entries[variable] === NO_KEY ? marks[variable] : 0;
    this.keys.forEach((key, number) => key.classList.toggle("held", (held & (1 << number)) !== 0));
    offer(tools.undo, playing && undos.length > 0);
    offer(tools.redo, playing && redos.length > 0);
    tools.pencil.setAttribute("aria-pressed", String(input.inPencil));
    tools.hint.textContent = help.offered();
    this.element.classList.toggle("in-pencil", input.inPencil);
    this.clock.textContent = clockTime(seconds);
    this.spoken.textContent = this.describeCursor();
  }

  /** For those who cannot see it: "r2c3: 4". */
  describeCursor() {
    const { board, progress } = this.game;
    const { variable, point } = this.input.cursor;
    if (!point) return "";
    const [rows, cols] = board.rulers;
    if (variable === undefined)
      return `r${rows.indexOf(point[1]) + 1}c${cols.indexOf(point[0]) + 1}`;
    const { name, given } = board.variables[variable];
    const entry = progress.entries[variable];
    if (entry !== NO_KEY)
      return `${name}: ${board.keys[entry].name}${given === undefined ? "" : ", given"}`;
    const marks = board.keys.filter((_, key) => progress.marks[variable] & (1 << key));
    return `${name}: ${marks.length > 0 ? `in pencil ${marks.map((key) => key.name).join(", ")}` : "empty"}`;
  }
}
