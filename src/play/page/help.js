// The check, and hints in three strengths.

import { button, counted, el, fill } from "./dom.js";
import { covers } from "./game.js";
import { Stepper } from "./walk.js";

/**
 * Gives the hint for entries that are all right, or nothing if it has been called off.
 * @typedef {(entries: number[]) => Promise<Hint | null | undefined>} HintSource
 */

export class Help {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./board.js").Drawing} drawing
   * @param {HintSource} hintFor
   * @param {() => void} onShow
   */
  constructor(game, drawing, hintFor, onShow) {
    this.game = game;
    this.drawing = drawing;
    this.hintFor = hintFor;
    this.onShow = onShow;
    this.element = el("div", { class: "help", role: "status" });
    /** @type {number[]} */
    this.wrong = [];
    /** @type {Hint | undefined} */
    this.hint = undefined;
    /** Where, which technique, and the steps are 1, 2 and 3. */
    this.strength = 0;
    /** @type {Stepper | undefined} It has the drawing while it is here. */
    this.stepper = undefined;
  }

  /**
   * Drops all that it shows, for these words or none.
   * @param {string} [words]
   * @param {string} [mood]
   */
  say(words, mood = "") {
    this.wrong = [];
    this.hint = this.stepper = undefined;
    this.strength = 0;
    fill(this.element, words && el("p", { class: `notice ${mood}` }, words));
  }

  check() {
    this.game.noteHelp();
    const wrong = this.game.mistakes();
    if (wrong.length === 0) {
      this.say("All is right so far.", "good");
    } else {
      const names = wrong.slice(0, 8).map((variable) => this.game.board.variables[variable].name);
      const more = wrong.length > names.length ? " and more" : "";
      this.say(`${counted(wrong.length, "mistake")}: ${names.join(", ")}${more}.`, "bad");
      this.wrong = wrong;
    }
    this.onShow();
  }

  /** Gives a hint, or a stronger one, and after the strongest makes its move. */
  async strengthen() {
    if (this.game.mistakes().length > 0) return this.check();
    if (this.hint && this.stepper) return this.follow(this.hint);
    if (!this.hint) {
      const entries = [...this.game.progress.entries];
      const hint = await this.hintFor(entries);
      if (!hint || this.hint || String(entries) !== String(this.game.progress.entries)) return;
      this.game.noteHelp();
      this.say();
      this.hint = hint;
    }
    ++this.strength;
    this.tell(this.hint);
    this.onShow();
  }

  /** What the hint button does next. */
  offered() {
    return ["Hint", "Which technique?", "Show the steps", "Make the move"][this.strength];
  }

  /** @param {Hint} hint */
  tell(hint) {
    const panel = el("div", { class: "notice hint" });
    if (this.strength < 3) {
      fill(panel, el("p", {}, hint.where), this.strength > 1 && el("p", {}, hint.technique));
    } else {
      this.stepper = new Stepper(this.drawing, hint, this.game.progress.entries);
      this.stepper.go(0);
      const close = button("Close", () => {
        this.say();
        this.onShow();
      });
      if (hint.steps.length === 1) fill(this.stepper.buttons);
      this.stepper.buttons.append(close);
      fill(panel, this.stepper.words, this.stepper.buttons);
    }
    fill(this.element, panel);
  }

  /** @param {Hint} hint */
  follow({ steps }) {
    const { board, progress } = this.game;
    const news = steps
      .flatMap(({ writes }) => writes)
      .filter(([variable, key]) => !covers(board, progress.entries[variable], key));
    this.game.change(news.map(([variable, key]) => this.game.pressed(variable, key, false)));
  }
}
