// Playing a puzzle against the clock.

import { button, el, fill, recall, remember } from "../../play/page/dom.js";
import { Game } from "../../play/page/game.js";
import { Player } from "../../play/page/player.js";
import { call } from "./call.js";
import { RequestFields, field, toolbar } from "./forms.js";
import { Task } from "./task.js";

/**
 * The browser keeps the puzzle in hand, and the one before it.
 * @param {string} record
 */
export function notePlayed(record) {
  remember("played", [...new Set([record, ...(recall("played") ?? [])])].slice(0, 2));
}

/** @implements {View} */
export class PlayView {
  /** @param {Studio} studio */
  constructor(studio) {
    this.task = new Task();
    this.request = new RequestFields(studio, "play");
    this.tester = el("input", {
      value: recall("tester") ?? "",
      maxlength: 80,
      placeholder: "Your name",
    });
    this.tester.addEventListener("change", () => this.changeTester());
    // Enter would otherwise ask for a new puzzle.
    this.tester.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.player?.stage.focus();
    });
    this.earlier = button("Previous puzzle", () => this.open(recall("played")[1]), {
      class: "plain",
      hidden: true,
    });
    this.body = el("div");
    /** @type {Player | undefined} */
    this.player = undefined;
    /** @type {string | null} The puzzle that was last opened. */
    this.record = null;
    this.element = el(
      "section",
      {},
      toolbar(
        () => this.generate(),
        ...this.request.elements,
        el("button", {}, "New puzzle"),
        this.earlier,
        field("Tester", this.tester, "end"),
      ),
      this.task.element,
      this.body,
    );
  }

  onShow() {
    const [record = null] = recall("played") ?? [];
    if (this.task.running && record === this.record) return;
    if (record) this.open(record);
    else this.generate();
  }

  generate() {
    this.task.run("generate", this.request.next(), (/** @type {Card} */ { record }) => {
      this.open(record);
    });
  }

  /** @param {string} record */
  async open(record) {
    notePlayed(record);
    this.earlier.hidden = recall("played").length < 2;
    this.record = record;
    this.player?.close();
    this.player = undefined;
    fill(this.body);
    /** @type {Board | undefined} */
    const board = await this.task.run("board", { puzzle: record });
    if (board) this.begin(board);
  }

  /** Each tester has their own progress. Whoever first gives a name keeps the game in hand. */
  changeTester() {
    const wasNameless = !recall("tester");
    const name = this.tester.value.trim();
    remember("tester", name);
    this.player?.game.handTo(name, wasNameless);
  }

  /** @param {Board} board */
  begin(board) {
    const game = new Game(board, recall("tester") ?? "");
    /** @type {import("../../play/page/help.js").HintSource} */
    const hintFor = (entries) => this.task.run("hint", { puzzle: board.puzzle, entries });
    const player = (this.player = new Player(game, hintFor, "h2"));
    player.onSolved = () => this.keepTime(player);
    fill(this.body, player.element);
    player.stage.focus({ preventScroll: true });
    if (game.isSolved()) player.onSolved();
  }

  /**
   * A time that cannot be kept is tried again when its puzzle is next opened.
   * @param {Player} player
   */
  async keepTime({ game, help }) {
    const { progress } = game;
    if (progress.timed) return;
    progress.timed = true;
    game.save();
    try {
      const file = await call("time", {
        puzzle: game.board.puzzle,
        tester: recall("tester"),
        finished: new Date().toISOString().replace(/\.\d+/, ""),
        seconds: Math.max(1, Math.floor(progress.seconds)),
        helped: progress.helped,
      });
      help.element.append(el("p", { class: "quiet kept" }, `The time is in ${file}.`));
    } catch (error) {
      game.progress.timed = false;
      game.save();
      this.task.say([`the time is not kept yet: ${/** @type {Error} */ (error).message}`], "bad");
    }
  }
}
