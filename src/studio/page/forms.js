// Labelled controls, and files to and from the user.

import { capitalised, el, fill, recall, remember } from "../../play/page/dom.js";

/** @typedef {[value: string, label: string]} Choice */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control, classes = "") {
  control.id ||= `field-${crypto.randomUUID()}`;
  return el("div", { class: `field ${classes}` }, el("label", { for: control.id }, label), control);
}

/**
 * It keeps its value if that is still among the choices.
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 */
export function setChoices(select, choices, value = select.value) {
  const optionOf = (/** @type {Choice} */ [name, label]) =>
    el("option", { value: name, selected: name === value }, label);
  fill(select, ...choices.map(optionOf));
  return select;
}

/**
 * @param {string[]} levels
 * @returns {Choice[]}
 */
export function levelChoices(levels) {
  return [
    ["", "Any"],
    ...levels.map((level) => /** @type {Choice} */ ([level, capitalised(level)])),
  ];
}

/**
 * @param {() => unknown} action
 * @param {import("../../play/page/dom.js").Child[]} children
 */
export function toolbar(action, ...children) {
  const form = el("form", { class: "toolbar" }, ...children);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return form;
}

/** The kind, size and level of new puzzles. The browser keeps the last that were asked for. */
export class RequestFields {
  /**
   * @param {About} about
   * @param {string} name
   */
  constructor({ kinds, levels }, name) {
    this.name = `request ${name}`;
    const { kind, size = "", level = "medium" } = recall(this.name) ?? {};
    this.kind = setChoices(
      el("select"),
      kinds.map(({ name, title }) => [name, title]),
      kind,
    );
    this.size = el("input", {
      value: size,
      placeholder: "Usual",
      title: "Such as 9, or 10x12",
      autocomplete: "off",
    });
    this.level = setChoices(el("select"), levelChoices(levels), level);
    // Few sizes suit two kinds.
    this.kind.addEventListener("change", () => (this.size.value = ""));
    this.elements = [
      field("Kind", this.kind),
      field("Size", this.size, "short"),
      field("Level", this.level),
    ];
  }

  /** With a new seed. */
  next() {
    const request = {
      kind: this.kind.value,
      size: this.size.value.trim(),
      level: this.level.value,
    };
    remember(this.name, request);
    return { ...request, seed: Math.floor(Math.random() * 1e9) };
  }
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const address = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  el("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}
