// The control of one key of a recipe, with its help and its fault.

import { el, fill } from "../../play/page/dom.js";
import { setChoices } from "./forms.js";
import { sentenceOf } from "./task.js";

/** @typedef {import("./forms.js").Choice} Choice */

/** @param {RecipeField} field */
function controlFor({ type, value }) {
  if (type === "choice") return el("select");
  if (type === "flag") return el("input", { type: "checkbox" });
  if (type === "paragraphs" || value?.includes("\n")) return el("textarea", { rows: 3 });
  return el("input", { autocomplete: "off", spellcheck: String(type === "text") });
}

/**
 * With one for no value if that is not among them, and one for a value typed by hand.
 * @param {RecipeField} field
 * @returns {[Choice[], string]} and the one that is chosen
 */
function choicesOf({ choices, usual, value }) {
  /** @type {Choice[]} */
  const all = choices.map((choice) => [choice.value, choice.label]);
  if (!all.some(([name]) => name === usual)) all.unshift(["", usual]);
  const typed = value ?? usual;
  const found = all.find(([name]) => (name || usual).toLowerCase() === typed.toLowerCase());
  return found ? [all, found[0]] : [[...all, [typed, typed]], typed];
}

export class KeyField {
  /**
   * @param {RecipeField} field
   * @param {(value: string, isTyping: boolean) => void} onEdit
   */
  constructor(field, onEdit) {
    const id = `key-${crypto.randomUUID()}`;
    this.field = field;
    const control = (this.control = controlFor(field));
    control.id = id;
    control.setAttribute("aria-describedby", `${id}-fault ${id}-help`);
    for (const type of ["input", "change"]) {
      control.addEventListener(type, () => onEdit(this.typed(), type === "input"));
    }
    control.addEventListener("blur", () => {
      if (this.typed() === "" && this.field.value && !(control instanceof HTMLSelectElement))
        onEdit("", false);
    });
    this.fault = el("p", { id: `${id}-fault`, class: "fault", hidden: true });
    this.suggestions = el("datalist", { id: `${id}-list` });
    this.picker = el("input", {
      type: "color",
      "aria-label": `Pick the ${field.label.toLowerCase()}`,
    });
    this.picker.addEventListener("input", () => onEdit((control.value = this.picker.value), true));
    const isHalf = ["number", "choice", "colour"].includes(field.type);
    this.element = el(
      "div",
      { class: `field key-${field.type} ${isHalf ? "half" : ""}` },
      el("label", { for: id }, field.label),
      field.type === "colour" ? el("div", { class: "colour" }, this.picker, control) : control,
      this.suggestions,
      el("p", { id: `${id}-help`, class: "help", hidden: !field.help }, field.help),
    );
    this.show(field, true);
  }

  typed() {
    const { control, field } = this;
    if (field.type === "flag") return String(/** @type {HTMLInputElement} */ (control).checked);
    return ["text", "paragraphs"].includes(field.type) ? control.value : control.value.trim();
  }

  /**
   * @param {RecipeField} field
   * @param {boolean} withValue false leaves what the user has typed
   */
  show(field, withValue) {
    const { control } = this;
    this.field = field;
    if (control instanceof HTMLSelectElement) {
      const [choices, chosen] = choicesOf(field);
      setChoices(control, choices, withValue ? chosen : control.value);
    } else if (field.type === "flag") {
      if (withValue) Object.assign(control, { checked: (field.value ?? field.usual) === "true" });
    } else {
      control.placeholder = field.usual;
      if (withValue) control.value = field.value ?? "";
      if (field.choices.length > 0) control.setAttribute("list", this.suggestions.id);
      fill(
        this.suggestions,
        ...field.choices.map(({ value, label }) => el("option", { value }, label)),
      );
      this.picker.value = /^#[\da-f]{6}$/i.test(control.value) ? control.value : "#ffffff";
    }
  }

  /** @param {string} message empty for none */
  blame(message) {
    this.fault.textContent = sentenceOf(message);
    this.fault.hidden = !message;
    this.control.ariaInvalid = message ? "true" : null;
  }
}
