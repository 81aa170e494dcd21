// Browsing a corpus, and exporting a selection of it.

import { button, counted, el, fill, offer, recall, remember } from "../../play/page/dom.js";
import { cardOf } from "./card.js";
import { download, field, levelChoices, setChoices, toolbar } from "./forms.js";
import { histogramOf, puzzlesIn } from "./histogram.js";
import { Task } from "./task.js";

/** @typedef {import("./forms.js").Choice} Choice */

const CARDS_A_PAGE = 24;
/** @type {Choice[]} */
const FORMATS = [
  ["jsonl", "JSON Lines"],
  ["csv", "CSV"],
  ["text", "Text"],
];

/** @implements {View} */
export class CorpusView {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.opening = new Task();
    this.paging = new Task();
    this.exporting = new Task();
    /** @type {ScoreCount[]} */
    this.counts = [];
    this.selected = 0;
    this.skipped = 0;

    this.corpus = el("select");
    this.kind = el("select");
    this.size = el("select");
    this.level = el("select");
    this.minScore = el("input", { type: "number", step: "any", min: 0 });
    this.maxScore = el("input", { type: "number", step: "any", min: 0 });
    this.filters = toolbar(
      () => this.select(),
      field("Corpus", this.corpus),
      field("Kind", this.kind),
      field("Size", this.size, "short"),
      field("Level", this.level),
      field("Score from", this.minScore, "short"),
      field("Score to", this.maxScore, "short"),
    );
    this.filters.addEventListener("change", ({ target }) =>
      target === this.corpus ? this.open() : this.select(),
    );

    this.chart = el("div");
    this.heading = el("h2");
    this.format = setChoices(el("select", { "aria-label": "Format" }), FORMATS);
    this.exporter = button("Export", () => this.export(), { class: "primary" });
    this.sheet = el("ul", { class: "sheet" });
    this.easier = button("Easier", () => this.turnTo(this.skipped - CARDS_A_PAGE));
    this.harder = button("Harder", () => this.turnTo(this.skipped + CARDS_A_PAGE));
    this.place = el("span", { class: "quiet" });
    this.results = el(
      "div",
      { class: "stack" },
      this.chart,
      el(
        "div",
        { class: "heading" },
        this.heading,
        el("div", { class: "row" }, this.easier, this.harder, this.place),
        el("div", { class: "row end" }, this.format, this.exporter),
      ),
      this.exporting.element,
      this.paging.element,
      this.sheet,
    );
    this.empty = el(
      "div",
      { class: "empty" },
      el("h2", {}, "No corpus in this folder"),
      el("p", {}, "A corpus is a file of graded puzzles, whose name ends in .db. This makes one:"),
      el("code", {}, "gridsmith generate futoshiki --count 1000 --corpus puzzles.db"),
      button("Look again", () => this.onShow()),
    );
    this.filters.hidden = this.results.hidden = this.empty.hidden = true;
    this.element = el("section", {}, this.filters, this.opening.element, this.results, this.empty);
  }

  async onShow() {
    /** @type {string[] | undefined} */
    const names = await this.opening.run("corpora", {});
    if (!names) return;
    const earlier = this.corpus.value;
    setChoices(
      this.corpus,
      names.map((name) => [name, name]),
      recall("corpus"),
    );
    this.empty.hidden = names.length > 0;
    this.filters.hidden = names.length === 0;
    if (names.length === 0) this.results.hidden = true;
    else await this.open(this.corpus.value === earlier);
  }

  /** @param {boolean} again the same corpus, which may have grown */
  async open(again = false) {
    remember("corpus", this.corpus.value);
    if (!again) this.results.hidden = true;
    const counts = await this.opening.run("corpus-scores", { corpus: this.corpus.value });
    this.results.hidden = !counts;
    if (again && JSON.stringify(counts) === JSON.stringify(this.counts)) return;
    this.counts = counts ?? [];
    this.select();
  }

  /** Offers only the kinds, sizes and levels that there are, and gives the counts of those chosen. */
  narrow() {
    let { counts } = this;
    /**
     * @param {"kind" | "size" | "level"} name
     * @param {Choice[]} choices
     */
    const narrowBy = (name, choices) => {
      const present = new Set(counts.map((count) => count[name]));
      const { value } = setChoices(this[name], [
        ["", "Any"],
        ...choices.filter(([choice]) => present.has(choice)),
      ]);
      counts = counts.filter((count) => value === "" || count[name] === value);
    };
    const sizes = [...new Set(counts.map(({ size }) => size))];
    sizes.sort(new Intl.Collator("en", { numeric: true }).compare);
    narrowBy(
      "kind",
      this.studio.kinds.map(({ name, title }) => [name, title]),
    );
    narrowBy(
      "size",
      sizes.map((size) => [size, size.replace("x", "×")]),
    );
    narrowBy("level", levelChoices(this.studio.levels));
    return counts;
  }

  selection() {
    const bound = (/** @type {HTMLInputElement} */ input) =>
      input.value === "" ? undefined : input.valueAsNumber;
    return {
      corpus: this.corpus.value,
      kind: this.kind.value,
      size: this.size.value,
      level: this.level.value,
      minScore: bound(this.minScore),
      maxScore: bound(this.maxScore),
    };
  }

  select() {
    const counts = this.narrow();
    const { minScore = -Infinity, maxScore = Infinity } = this.selection();
    const isSelected = (/** @type {ScoreCount} */ { score }) =>
      minScore <= score && score <= maxScore;
    const toggle = (/** @type {number} */ low, /** @type {number} */ high) => {
      const isAlready = low === minScore && high === maxScore;
      this.minScore.value = isAlready ? "" : String(low);
      this.maxScore.value = isAlready ? "" : String(high);
      this.select();
    };
    fill(
      this.chart,
      counts.length > 0 && histogramOf(counts, this.studio.levels, isSelected, toggle),
    );
    this.selected = puzzlesIn(counts.filter(isSelected));
    this.heading.textContent = counted(this.selected, "puzzle");
    offer(this.exporter, this.selected > 0);
    this.turnTo(0);
  }

  /** @param {number} skipped */
  async turnTo(skipped) {
    const { selected } = this;
    const last = Math.min(skipped + CARDS_A_PAGE, selected);
    this.skipped = skipped;
    this.place.textContent = selected > 0 ? `${skipped + 1} to ${last}` : "";
    offer(this.easier, skipped > 0);
    offer(this.harder, last < selected);
    fill(this.sheet);
    this.paging.cancel();
    if (selected === 0) return;
    await this.paging.run(
      "corpus-page",
      { ...this.selection(), skipped, count: CARDS_A_PAGE },
      (card) =>
        this.sheet.append(cardOf(this.studio, card, skipped + this.sheet.children.length + 1)),
    );
  }

  async export() {
    const format = this.format.value;
    const selection = this.selection();
    /** @type {string[]} */
    const pieces = [];
    const result = await this.exporting.run("corpus-export", { ...selection, format }, (piece) =>
      pieces.push(piece),
    );
    if (!result) return;
    const stem = selection.corpus.replace(/^.*\/|\.\w+$/g, "");
    const name = `${stem}.${format === "text" ? "txt" : format}`;
    download(name, pieces);
    const done = `exported ${counted(result.puzzles, "puzzle")} as ${name}`;
    this.exporting.say([done, ...result.remarks], result.remarks.length > 0 ? "hint" : "good");
  }
}
