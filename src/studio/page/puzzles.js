// Puzzles to choose from: new ones, or those that are pasted or dropped.

import { button, el, recall, remember } from "../../play/page/dom.js";
import { RequestFields, base64Of, field, setChoices, toolbar } from "./forms.js";
import { Sheet } from "./sheet.js";
import { Task } from "./task.js";

const MOST_MEGABYTES = 8;
/** What messages call a text that was pasted. */
const PASTED = "text";

/** @implements {View} */
export class PuzzlesView {
  /** @param {Studio} studio */
  constructor(studio) {
    const last = recall("sheet");
    this.task = new Task();
    this.sheet = new Sheet(studio);
    this.request = new RequestFields(studio, "sheet");
    this.count = el("input", {
      type: "number",
      min: 1,
      max: 200,
      value: last?.count ?? 12,
      required: true,
    });
    this.origin = el("code", { class: "quiet" });

    /** @type {File[]} What the sheet was read from. */
    this.sources = [];
    /** @type {import("./forms.js").Choice[]} */
    const kinds = studio.kinds.map(({ name, title }) => [name, title]);
    this.from = setChoices(el("select"), [["", "What it seems"], ...kinds]);
    this.from.addEventListener("change", () => this.read(this.sources, this.from.value));
    this.reading = field("Read as", this.from, "inline");

    const [paste, pasting] = this.pasteBox();
    this.element = el(
      "section",
      {},
      toolbar(
        () => this.generate(),
        ...this.request.elements,
        field("How many", this.count, "short"),
        el("button", { class: "primary" }, "New sheet"),
        el("div", { class: "row end" }, paste, ...this.filePicker()),
      ),
      pasting,
      this.task.element,
      el(
        "div",
        { class: "heading" },
        this.sheet.heading,
        this.origin,
        this.reading,
        this.sheet.buttons,
      ),
      this.sheet.cards,
    );
    document.addEventListener("paste", (event) => this.takePaste(event));
    this.generate(last ?? undefined);
  }

  /** A button, and the form that it opens. */
  pasteBox() {
    const text = el("textarea", { rows: 7, spellcheck: "false", required: true, wrap: "off" });
    const label = "A grid, a game ID, a link, JSON or CSV. You can also drop files on this page.";
    const form = toolbar(
      () => this.read([new File([text.value], PASTED)]),
      field(label, text, "wide"),
      el("button", { class: "primary" }, "Read"),
    );
    const toggle = () => {
      form.hidden = !form.hidden;
      opener.ariaExpanded = String(!form.hidden);
      text.focus();
    };
    const opener = button("Paste…", toggle, { "aria-expanded": "false" });
    form.hidden = true;
    return [opener, form];
  }

  filePicker() {
    const picker = el("input", { type: "file", multiple: true, hidden: true });
    picker.addEventListener("change", () => {
      if (picker.files?.length) this.read([...picker.files]);
      picker.value = "";
    });
    return [button("Open a file…", () => picker.click()), picker];
  }

  /** The last sheet that was finished comes back after a reload. */
  async generate(request = { ...this.request.next(), count: this.count.valueAsNumber }) {
    const options = /** @type {const} */ (["size", "level", "count", "seed"])
      .filter((name) => request[name] !== "")
      .map((name) => `--${name} ${request[name]}`);
    this.begin(`gridsmith generate ${request.kind} ${options.join(" ")}`, []);
    const result = await this.task.run("generate", request, (card) => this.sheet.add(card));
    if (result !== undefined) remember("sheet", request);
  }

  /**
   * @param {File[]} files
   * @param {string} from their kind, for clues that could be another's
   */
  async read(files, from = "") {
    const names = files.map(({ name }) => name).filter((name) => name !== PASTED);
    this.begin(names.join(", "), files);
    this.from.value = from;
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES << 20) {
      return this.task.say(
        [`that is too much: the studio reads up to ${MOST_MEGABYTES} MB`],
        "bad",
      );
    }
    const contents = await Promise.all(files.map(base64Of)).catch(() => undefined);
    if (!contents) return this.task.say([`cannot read ${names.join(", ")}`], "bad");
    const texts = files.map(({ name }, index) => [name, contents[index]]);
    const remarks = await this.task.run("read", { texts, from }, (card) => this.sheet.add(card));
    if (remarks) this.task.say(remarks, this.sheet.puzzles.length > 0 ? "hint" : "bad");
  }

  /** @param {ClipboardEvent} event */
  takePaste({ target, clipboardData }) {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (this.element.hidden || isTyping || !clipboardData) return;
    const text = clipboardData.getData("text");
    // A spreadsheet's cells come both as text and as a picture.
    const files = text ? [new File([text], PASTED)] : [...clipboardData.files];
    if (files.length > 0) this.read(files);
  }

  /**
   * @param {string} origin
   * @param {File[]} sources
   */
  begin(origin, sources) {
    this.task.cancel();
    this.sources = sources;
    this.reading.hidden = sources.length === 0;
    this.origin.textContent = origin;
    this.sheet.clear();
  }
}
