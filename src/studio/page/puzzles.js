// A sheet of puzzles to choose from: new ones, or those that are pasted or dropped.

import { button, counted, el, fill, offer } from "../../play/page/dom.js";
import { cardOf } from "./card.js";
import { RequestFields, base64Of, download, field, setChoices, toolbar } from "./forms.js";
import { Task } from "./task.js";

const MOST_MEGABYTES = 8;

/** @implements {View} */
export class PuzzlesView {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.task = new Task();
    this.request = new RequestFields(studio, "sheet");
    this.count = el("input", { type: "number", min: 1, max: 200, value: 12, required: true });
    /** @type {{record: string, tick: HTMLInputElement}[]} */
    this.puzzles = [];
    /** @type {Set<string>} The records that have been ticked, on this sheet or an earlier one. */
    this.chosen = new Set();
    this.heading = el("h2");
    this.origin = el("code", { class: "quiet" });
    this.keep = button("", () => this.download());
    this.forget = button("Untick all", () => this.untick(), { class: "plain" });
    this.sheet = el("ul", { class: "sheet" });

    this.text = el("textarea", { rows: 7, spellcheck: "false", required: true, wrap: "off" });
    /** @type {import("./forms.js").Choice[]} */
    const kinds = studio.kinds.map(({ name, title }) => [name, title]);
    this.from = setChoices(el("select"), [["", "What it seems"], ...kinds]);
    /** @type {File | undefined} What the sheet was read from. */
    this.source = undefined;
    this.from.addEventListener(
      "change",
      () => this.source && this.read(this.source, this.from.value),
    );
    this.reading = field("Read as", this.from, "inline");
    this.pasting = toolbar(
      () => this.read(new File([this.text.value], "text")),
      field(
        "A grid, a game ID, a link, JSON or CSV. You can also drop a file on this page.",
        this.text,
        "wide",
      ),
      el("button", { class: "primary" }, "Read"),
    );
    const paste = button(
      "Paste…",
      () => {
        this.pasting.hidden = !this.pasting.hidden;
        paste.setAttribute("aria-expanded", String(!this.pasting.hidden));
        this.text.focus();
      },
      { "aria-expanded": "false" },
    );
    this.pasting.hidden = true;
    const picker = el("input", { type: "file", hidden: true });
    picker.addEventListener("change", async () => {
      if (picker.files?.length) await this.read(picker.files[0]);
      picker.value = "";
    });

    this.element = el(
      "section",
      {},
      toolbar(
        () => this.generate(),
        ...this.request.elements,
        field("How many", this.count, "short"),
        el("button", { class: "primary" }, "New sheet"),
        el(
          "div",
          { class: "row end" },
          paste,
          button("Open a file…", () => picker.click()),
          picker,
        ),
      ),
      this.pasting,
      this.task.element,
      el(
        "div",
        { class: "heading" },
        this.heading,
        this.origin,
        this.reading,
        el("div", { class: "row end" }, this.forget, this.keep),
      ),
      this.sheet,
    );
    document.addEventListener("paste", (event) => this.takePaste(event));
    this.generate();
  }

  async generate() {
    const request = { ...this.request.next(), count: this.count.valueAsNumber };
    const options = /** @type {const} */ (["size", "level", "count", "seed"])
      .filter((name) => request[name] !== "")
      .map((name) => `--${name} ${request[name]}`);
    this.begin(`gridsmith generate ${request.kind} ${options.join(" ")}`);
    await this.task.run("generate", request, (card) => this.add(card));
  }

  /**
   * @param {File} file
   * @param {string} from its kind, for clues that could be another's
   */
  async read(file, from = "") {
    this.begin(file.name === "text" ? "" : file.name, file);
    this.from.value = from;
    if (file.size > MOST_MEGABYTES << 20) {
      return this.task.say(
        [`the file is too large: the studio reads up to ${MOST_MEGABYTES} MB`],
        "bad",
      );
    }
    const bytes = await base64Of(file).catch(() => undefined);
    if (bytes === undefined) return this.task.say([`cannot read ${file.name}`], "bad");
    const remarks = await this.task.run("read", { name: file.name, bytes, from }, (card) =>
      this.add(card),
    );
    if (remarks) this.task.say(remarks, this.puzzles.length > 0 ? "hint" : "bad");
  }

  /** @param {ClipboardEvent} event */
  takePaste({ target, clipboardData }) {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (this.element.hidden || isTyping || !clipboardData) return;
    const text = clipboardData.getData("text");
    // A spreadsheet's cells come both as text and as a picture.
    const file = text ? new File([text], "text") : clipboardData.files[0];
    if (file) this.read(file);
  }

  /**
   * @param {string} origin
   * @param {File} [source]
   */
  begin(origin, source) {
    this.source = source;
    this.reading.hidden = !source;
    this.task.cancel();
    this.puzzles = [];
    this.origin.textContent = origin;
    fill(this.sheet);
    this.showCounts();
  }

  /** @param {Card} card */
  add(card) {
    const { record } = card;
    const number = this.puzzles.length + 1;
    const tick = el("input", {
      type: "checkbox",
      checked: this.chosen.has(record),
      "aria-label": `Choose puzzle ${number}`,
    });
    tick.addEventListener("change", () => {
      if (tick.checked) this.chosen.add(record);
      else this.chosen.delete(record);
      this.showCounts();
    });
    this.puzzles.push({ record, tick });
    const element = cardOf(this.studio, card, number);
    element.querySelector(".row")?.append(tick);
    this.sheet.append(element);
    this.showCounts();
  }

  untick() {
    this.chosen.clear();
    for (const { tick } of this.puzzles) tick.checked = false;
    this.showCounts();
  }

  showCounts() {
    const { chosen, puzzles } = this;
    this.heading.textContent = puzzles.length > 0 ? counted(puzzles.length, "puzzle") : "Puzzles";
    this.keep.textContent = chosen.size > 0 ? `Download ${chosen.size} chosen` : "Download all";
    this.forget.hidden = chosen.size === 0;
    offer(this.keep, chosen.size + puzzles.length > 0);
  }

  download() {
    const records =
      this.chosen.size > 0 ? [...this.chosen] : this.puzzles.map(({ record }) => record);
    download(
      "puzzles.jsonl",
      records.map((record) => `${record}\n`),
    );
  }
}
