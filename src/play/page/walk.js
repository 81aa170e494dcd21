// Steps through an explanation or a hint on the grid.

import { button, el, fill, levelBadge, offer } from "./dom.js";
import { covers } from "./game.js";

/**
 * The grid as a step leaves it, with the candidates that it rules out struck through.
 * @param {Board} board
 * @param {Walk} walk
 * @param {number[]} start the entries before the first step
 * @param {number} number of the step, from 0
 * @param {boolean} allCandidates and not only those that the step is about
 * @returns {import("./board.js").Scene}
 */
function sceneOf(board, { open, steps }, start, number, allCandidates) {
  const entries = [...start];
  const left = start.map(() => 0);
  for (const [variable, keys] of open) left[variable] = keys;
  for (const { removes, writes } of steps.slice(0, number + 1)) {
    for (const [variable, keys] of removes) left[variable] &= ~keys;
    for (const [variable, key] of writes) {
      if (!covers(board, entries[variable], key)) entries[variable] = key;
    }
  }
  const { uses, targets, removes, writes, level } = steps[number];
  const struck = start.map(() => 0);
  for (const [variable, keys] of removes) {
    if (targets.includes(variable)) struck[variable] |= keys;
  }
  // An easy entry is seen without pencil marks.
  const involved = level === "easy" && writes.length > 0 ? [] : [...uses, ...targets];
  const marks = left.map((keys, variable) =>
    allCandidates || involved.includes(variable) ? keys | struck[variable] : 0,
  );
  return { entries, marks, struck, lights: { used: uses, target: targets }, labelled: true };
}

export class Stepper {
  /**
   * @param {import("./board.js").Drawing} drawing
   * @param {Walk} walk it has a step at least
   * @param {number[]} start
   */
  constructor(drawing, walk, start) {
    this.drawing = drawing;
    this.walk = walk;
    this.start = start;
    this.number = 0;
    this.allCandidates = false;
    this.onStep = () => {};
    this.back = button("Previous", () => this.go(this.number - 1));
    this.forward = button("Next", () => this.go(this.number + 1));
    this.buttons = el("div", { class: "row" }, this.back, this.forward);
    this.words = el("div", { class: "step", "aria-live": "polite" });
  }

  /** @param {number} number */
  go(number) {
    const { steps } = this.walk;
    if (number < 0 || number >= steps.length) return;
    this.number = number;
    const { technique, level, text } = steps[number];
    const count =
      steps.length > 1 && el("span", { class: "quiet" }, `Step ${number + 1} of ${steps.length}`);
    fill(
      this.words,
      el("p", { class: "row" }, el("strong", {}, technique), levelBadge(level), count),
      el("p", {}, text),
    );
    offer(this.back, number > 0);
    offer(this.forward, number + 1 < steps.length);
    this.draw();
    this.onStep();
  }

  draw() {
    const { drawing, walk, start, number, allCandidates } = this;
    drawing.show(sceneOf(drawing.board, walk, start, number, allCandidates));
  }
}
