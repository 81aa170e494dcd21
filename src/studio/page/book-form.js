// A recipe's fields in their groups and sections. It knows no key by name.

import { button, el, fill, offer } from "../../play/page/dom.js";
import { ask } from "./book-ask.js";
import { idOf } from "./book-editor.js";
import { KeyField } from "./book-field.js";
import { sentenceOf } from "./task.js";

/**
 * @param {RecipeField[]} fields
 * @returns {[string, RecipeField[]][]}
 */
function byGroup(fields) {
  const names = [...new Set(fields.map(({ group }) => group))];
  return names.map((name) => [name, fields.filter(({ group }) => group === name)]);
}

/**
 * All that decides which control it has.
 * @param {RecipeField} field
 */
function shapeOf({ key, type, value }) {
  return `${idOf(key)} ${type} ${type !== "paragraphs" && value?.includes("\n") === true}`;
}

export class BookForm {
  /** @param {import("./book-editor.js").RecipeEditor} editor */
  constructor(editor) {
    this.editor = editor;
    /** @type {Map<string, KeyField>} by shape */
    this.fields = new Map();
    /** @type {Map<string, HTMLDetailsElement>} */
    this.folds = new Map();
    /** @type {{moves: HTMLButtonElement[], fault: HTMLElement, element: HTMLElement}[]} */
    this.cards = [];
    this.shape = "";
    this.warning = el("div", { class: "warning", role: "alert" });
    this.adder = button("Add a section", () => editor.changeSections({ edit: "add" }));
    this.element = el("form", { class: "recipe", "aria-label": "Recipe" });
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * @param {RecipeForm} form
   * @param {RecipeEdit} [saved] the user's edit that led to it
   */
  show(form, saved) {
    if (saved) fill(this.warning);
    const earlier = this.fields;
    this.fields = new Map(
      form.fields.map((field) => [
        shapeOf(field),
        this.follow(earlier.get(shapeOf(field)), field, saved),
      ]),
    );
    const shape = [...this.fields.keys()].join();
    if (shape !== this.shape) this.arrange(form);
    this.shape = shape;
    if (saved?.edit === "move")
      this.cards[Number(saved.to) - 1]?.moves[
        Number(Number(saved.to) > Number(saved.section))
      ].focus();
    if (saved?.edit === "add")
      this.cards[form.sections.length - 1]?.element.querySelector("select")?.focus();
    if (saved?.edit === "remove") this.adder.focus();
  }

  /**
   * @param {KeyField | undefined} shown
   * @param {RecipeField} field
   * @param {RecipeEdit} [saved]
   */
  follow(shown, field, saved) {
    const { editor } = this;
    if (!shown)
      return new KeyField(field, (value, isTyping) => editor.set(field.key, value, isTyping));
    // "0." is saved as 0, and must stay as it is for the next digit.
    const isOwn = saved !== undefined && idOf(saved) === idOf(field.key);
    const isTyping = shown.control === document.activeElement && saved?.edit === "set" && isOwn;
    shown.show(field, !isTyping && !editor.isWaiting(field.key));
    return shown;
  }

  /** @param {RecipeForm} form */
  arrange(form) {
    const focused = document.activeElement;
    const { scrollTop } = this.element;
    const inSection = (/** @type {number} */ number) =>
      byGroup(form.fields.filter(({ key }) => key.section === number));
    const [[, titles], ...groups] = inSection(0);
    const cards = form.sections.map((_, index) =>
      this.card(index + 1, inSection(index + 1), form.sections.length),
    );
    fill(
      this.element,
      this.warning,
      el("p", { class: "help" }, "Each change is saved to the file at once."),
      this.grid(titles),
      ...groups.map(([name, fields]) => this.fold(0, name, this.grid(fields))),
      this.fold(0, "Sections", el("div", { class: "stack" }, ...cards, this.adder), true),
    );
    this.element.scrollTop = scrollTop;
    if (focused instanceof HTMLElement && this.element.contains(focused))
      focused.focus({ preventScroll: true });
  }

  /**
   * A fault goes under the whole row of its field, as half a row is too narrow to read.
   * @param {RecipeField[]} fields
   */
  grid(fields) {
    const shown = fields.flatMap((field) => this.fields.get(shapeOf(field)) ?? []);
    return el("div", { class: "keys" }, ...shown.flatMap(({ element, fault }) => [element, fault]));
  }

  /**
   * @param {number} section
   * @param {string} name
   * @param {HTMLElement} contents
   */
  fold(section, name, contents, open = false) {
    const id = `${section} ${name}`;
    const fold = this.folds.get(id) ?? el("details", { open });
    this.folds.set(id, fold);
    fill(fold, el("summary", {}, name), contents);
    return fold;
  }

  /**
   * @param {number} section
   * @param {[string, RecipeField[]][]} groups
   * @param {number} count of sections
   */
  card(section, [[, first], ...rest], count) {
    const { editor } = this;
    const tool = (
      /** @type {string} */ sign,
      /** @type {string} */ name,
      /** @type {() => unknown} */ action,
    ) => button(sign, action, { "aria-label": name, title: name, class: "tool" });
    const moves = [
      tool("↑", `Move section ${section} up`, () =>
        editor.changeSections({ edit: "move", section, to: section - 1 }),
      ),
      tool("↓", `Move section ${section} down`, () =>
        editor.changeSections({ edit: "move", section, to: section + 1 }),
      ),
    ];
    const remover = tool("×", `Remove section ${section}`, async () => {
      await editor.save();
      const sections = editor.form?.sections;
      const text = "Its keys are taken out of the recipe. Its comments stay.";
      if (await ask(`Remove section ${section}?`, "Remove", text))
        editor.changeSections({ edit: "remove", section, sections });
    });
    offer(moves[0], section > 1);
    offer(moves[1], section < count);
    offer(remover, count > 1);
    const fault = el("p", { class: "fault", hidden: true });
    const element = el(
      "div",
      { class: "part-card", role: "group", "aria-label": `Section ${section}` },
      el("div", { class: "row" }, el("strong", {}, `Section ${section}`), ...moves, remover),
      fault,
      this.grid(first),
      this.fold(
        section,
        "More",
        el(
          "div",
          { class: "stack" },
          ...rest.flatMap(([name, fields]) => [
            el("p", { class: "subhead" }, name),
            this.grid(fields),
          ]),
        ),
      ),
    );
    this.cards[section - 1] = { moves, fault, element };
    return element;
  }

  /** @param {string} why an edit was not made */
  warn(why) {
    fill(this.warning, el("p", { class: "notice hint" }, why));
  }

  /**
   * Puts each fault beside its key, and gives a line for each: a way to there, or else the fault.
   * @param {BookFault[]} faults
   */
  blame(faults) {
    const fields = [...this.fields.values()];
    for (const field of fields) field.blame("");
    for (const card of this.cards) card.fault.hidden = true;
    return faults.map(({ key, message }) => {
      const shown = fields.find(({ field }) => idOf(field.key) === idOf(key));
      const card = this.cards[key.section - 1];
      const target = shown?.control ?? card?.element.querySelector("select");
      if (!target) return el("p", {}, key.name ? `${key.name}: ${message}` : sentenceOf(message));
      if (shown) shown.blame(message);
      else Object.assign(card.fault, { hidden: false, textContent: sentenceOf(message) });
      const unfold = () => this.folds.forEach((fold) => (fold.open ||= fold.contains(target)));
      unfold();
      const place = [card && `Section ${key.section}`, shown?.field.label]
        .filter(Boolean)
        .join(", ");
      const go = () => {
        unfold();
        target.focus();
        target.scrollIntoView({ block: "center" });
      };
      return button(place, go, { class: "plain" });
    });
  }
}
