// Draws a board, whatever its kind, and what is written on it.

import { fill, shape } from "./dom.js";

export const NO_KEY = -1;

/**
 * @typedef {object} Scene
 * @property {number[]} entries a key for each variable, or NO_KEY
 * @property {number[]} [marks] for each variable, a bit for each key in pencil
 * @property {number[]} [struck] those of the marks that are being ruled out
 * @property {Record<string, number[]>} [lights] variables by the class that lights them up
 * @property {Point} [cursor]
 * @property {boolean} [labelled] shows the names of rows and columns
 */

/** Room for the labels, and for half of a bold line. */
const LABEL_MARGIN = 0.6;
const EDGE_MARGIN = 0.08;

/** @param {Mark[]} marks */
function drawn(marks) {
  return marks.map((mark) => {
    if (mark.length === 2) return shape("path", { class: mark[0], d: mark[1] });
    const [classes, text, x, y, size] = mark;
    // Browsers set type that is under a pixel high badly, however much it is scaled up.
    const transform = `translate(${x} ${y}) scale(${size / 100})`;
    return shape("text", { class: classes, transform, y: 36 }, text);
  });
}

/** @param {Board} board */
function labelsOf({ rulers: [rows, cols] }) {
  const away = -LABEL_MARGIN / 2 - 0.02;
  const size = rows.length > 9 ? 0.27 : Math.min(0.24, 0.04 * Math.max(rows.length, cols.length));
  return drawn([
    ...rows.map((y, row) => /** @type {Mark} */ (["label", `r${row + 1}`, away, y, size])),
    ...cols.map((x, col) => /** @type {Mark} */ (["label", `c${col + 1}`, x, away, size])),
  ]);
}

/**
 * "Futoshiki 5×5".
 * @param {{kind: string, size: string}} board
 */
export function nameOf({ kind, size }) {
  return `${kind} ${size.replace("x", "×")}`;
}

export class Drawing {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const placed = (/** @type {Variable} */ { points }) =>
      shape("g", { transform: `translate(${points[0]})` });
    this.writing = board.variables.map(placed);
    /** What each of those shows, so that only changes are drawn. */
    this.shown = board.variables.map(() => "");
    this.areas = board.variables.map((variable, index) => {
      const area = placed(variable);
      area.dataset.variable = String(index);
      fill(area, ...drawn(board.looks[variable.look].area));
      return area;
    });
    const joins = board.variables.some((variable) => variable.joins);
    this.cursor = joins
      ? shape("circle", { class: "cursor", r: 0.53 })
      : shape("rect", { class: "cursor", x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.05 });

    const [width, height] = board.extent.map((length) => length + LABEL_MARGIN + EDGE_MARGIN);
    this.svg = shape(
      "svg",
      {
        class: "board",
        viewBox: `${-LABEL_MARGIN} ${-LABEL_MARGIN} ${width} ${height}`,
        role: "img",
        "aria-label": nameOf(board),
      },
      shape("g", {}, ...drawn(board.ground)),
      shape("g", { class: "writing" }, ...this.writing),
      shape("g", { class: "areas" }, ...this.areas),
      shape("g", {}, ...drawn(board.figure)),
      shape("g", { class: "labels" }, ...labelsOf(board)),
      this.cursor,
    );
    this.svg.style.setProperty("--across", String(width));
    this.svg.style.setProperty("--down", String(height));
  }

  /** @param {Scene} scene */
  show({ entries, marks = [], struck = [], lights = {}, cursor, labelled = false }) {
    entries.forEach((key, index) => this.write(index, key, marks[index] ?? 0, struck[index] ?? 0));
    const classes = this.areas.map(() => "");
    for (const [light, variables] of Object.entries(lights)) {
      for (const variable of variables) classes[variable] = light;
    }
    for (const layer of [this.areas, this.writing]) {
      layer.forEach((group, index) => group.setAttribute("class", classes[index]));
    }
    this.cursor.setAttribute("visibility", cursor ? "visible" : "hidden");
    if (cursor) this.cursor.setAttribute("transform", `translate(${cursor})`);
    this.svg.classList.toggle("labelled", labelled);
  }

  /**
   * @param {number} index
   * @param {number} entry
   * @param {number} marks
   * @param {number} struck
   */
  write(index, entry, marks, struck) {
    const variable = this.board.variables[index];
    const state = `${entry} ${marks} ${struck}`;
    if (variable.given !== undefined || this.shown[index] === state) return;
    this.shown[index] = state;
    const { ink, pencil } = this.board.looks[variable.look];
    if (entry !== NO_KEY) return fill(this.writing[index], ...drawn(ink[entry]));
    const pencilled = pencil.map(
      (mark, key) =>
        (marks & (1 << key)) !== 0 &&
        shape("g", { class: struck & (1 << key) ? "pencil struck" : "pencil" }, ...drawn(mark)),
    );
    fill(this.writing[index], ...pencilled);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return [x, y];
  }

  /**
   * The variables whose areas are under the pointer.
   * @param {MouseEvent} event
   */
  variablesAt({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY).map((path) => path.parentNode);
    return this.areas.flatMap((area, index) => (under.includes(area) ? [index] : []));
  }
}
