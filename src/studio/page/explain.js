// One puzzle: its solve step by step, or why it has not exactly one solution.

import { Drawing, NO_KEY } from "../../play/page/board.js";
import { button, capitalised, counted, el, fill, recall } from "../../play/page/dom.js";
import { Game, givenEntries } from "../../play/page/game.js";
import { headingOf } from "../../play/page/player.js";
import { Stepper } from "../../play/page/walk.js";
import { download } from "./forms.js";
import { Task } from "./task.js";

/**
 * @param {Board} board
 * @param {number[]} solution
 */
function entriesOf({ keys, untouched }, solution) {
  return solution.map((value) =>
    value === untouched ? NO_KEY : keys.findIndex((key) => key.value === value),
  );
}

/**
 * A board that has no solution, or two of its solutions side by side.
 * @param {Board} board
 */
function faultOf(board) {
  const [first, second] = board.solutions;
  const differing =
    first?.flatMap((value, index) => (value === second[index] ? [] : [index])) ?? [];
  const figureOf = (/** @type {number[]} */ entries, /** @type {string} */ caption) => {
    const drawing = new Drawing(board);
    drawing.show({ entries, lights: { target: differing }, labelled: true });
    return el("figure", { class: "stage" }, drawing.svg, el("figcaption", {}, caption));
  };
  const figures = first
    ? [
        figureOf(entriesOf(board, first), "One solution"),
        figureOf(entriesOf(board, second), "Another"),
      ]
    : [figureOf(givenEntries(board), "The clues")];
  const verdict = first
    ? `It has several solutions. These two differ in ${counted(differing.length, "place")}.`
    : "It has no solution.";
  return el(
    "div",
    { class: "stack" },
    headingOf(board, "h2"),
    el(
      "div",
      { class: "notice hint" },
      el("strong", {}, verdict),
      el("p", {}, capitalised(board.diagnosis)),
    ),
    el("div", { class: "pair" }, ...figures),
  );
}

/**
 * The controls that lead through a whole solve.
 * @param {Drawing} drawing
 * @param {Walk} walk
 */
function tourOf(drawing, walk) {
  const stepper = new Stepper(drawing, walk, givenEntries(drawing.board));
  const slider = el("input", {
    type: "range",
    min: 1,
    max: walk.steps.length,
    "aria-label": "Step",
  });
  slider.addEventListener("input", () => stepper.go(slider.valueAsNumber - 1));
  stepper.onStep = () => (slider.valueAsNumber = stepper.number + 1);
  const candidates = el("input", { type: "checkbox" });
  candidates.addEventListener("change", () => {
    stepper.allCandidates = candidates.checked;
    stepper.draw();
  });
  if (walk.open.length > 0)
    stepper.buttons.append(el("label", { class: "row end" }, candidates, "All candidates"));

  const techniques = [...new Set(walk.steps.map(({ technique }) => technique))].map((name) => {
    const uses = walk.steps.flatMap(({ technique }, number) =>
      technique === name ? [number] : [],
    );
    const next = () => stepper.go(uses.find((number) => number > stepper.number) ?? uses[0]);
    const { level } = walk.steps[uses[0]];
    return button(
      el("span", { class: "level", "data-level": level }, `${name} × ${uses.length}`),
      next,
      { class: "chip" },
    );
  });
  stepper.go(0);
  return [
    stepper.buttons,
    slider,
    el("div", { class: "notice hint" }, stepper.words),
    el("h3", {}, "Go to a technique"),
    el("div", { class: "row" }, ...techniques),
  ];
}

/** @implements {View} */
export class ExplainView {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.task = new Task();
    this.body = el("div");
    this.back = button("← Back", () => history.back(), { class: "plain" });
    this.element = el("section", {}, el("div", {}, this.back), this.task.element, this.body);
  }

  async onShow() {
    fill(this.body);
    this.back.focus();
    const record = recall("explained");
    if (!record) return this.task.say(["open a puzzle on a sheet to see it here"]);
    /** @type {Board | undefined} */
    const board = await this.task.run("board", { puzzle: record });
    if (board)
      fill(this.body, board.solutions.length === 1 ? this.overview(board, record) : faultOf(board));
  }

  /**
   * The steps wait to be asked for, as they spoil the puzzle.
   * @param {Board} board
   * @param {string} record
   */
  overview(board, record) {
    const drawing = new Drawing(board);
    drawing.show({ entries: givenEntries(board) });
    const heading = headingOf(board, "h2");
    heading.append(el("span", { class: "quiet" }, `score ${board.score?.toFixed(2)}`));
    const tour = el("div", { class: "panel" }, el("p", {}, board.rules));
    const explain = button("Explain", () => this.explain(drawing, tour, explain), {
      class: "primary",
    });
    const play = button("Play", () => this.studio.play(record));
    const save = button("Save as a web page", async () => {
      const page = await this.task.run("web-page", { puzzle: record });
      if (page) download("puzzle.html", [page]);
    });
    return el(
      "div",
      { class: "beside" },
      heading,
      el("div", { class: "stage" }, drawing.svg),
      el("div", { class: "panel" }, el("div", { class: "row" }, explain, play, save), tour),
    );
  }

  /**
   * @param {Drawing} drawing
   * @param {HTMLElement} tour
   * @param {HTMLButtonElement} asker
   */
  async explain(drawing, tour, asker) {
    /** @type {Walk | undefined} */
    const walk = await this.task.run("explanation", { puzzle: drawing.board.puzzle });
    if (!walk) return;
    if (walk.steps.length === 0) return this.task.say(["there is nothing left to fill in"]);
    new Game(drawing.board, recall("tester") ?? "").noteHelp();
    fill(tour, ...tourOf(drawing, walk));
    asker.remove();
    tour.querySelectorAll("button")[1].focus();
  }
}
