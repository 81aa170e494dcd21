// Choosing a book's recipe, or starting one.

import { button, el, recall, remember } from "../../play/page/dom.js";
import { ask } from "./book-ask.js";
import { BookDesk } from "./book-desk.js";
import { field, setChoices } from "./forms.js";
import { Task } from "./task.js";

/** @implements {View} */
export class BookView {
  constructor() {
    this.listing = new Task();
    /** @type {BookDesk | undefined} */
    this.desk = undefined;
    this.recipes = el("select", { "aria-label": "Recipe file" });
    this.recipes.addEventListener("change", () => this.open(this.recipes.value));
    this.bar = el(
      "div",
      { class: "row book-bar", hidden: true },
      this.recipes,
      button("New book", () => this.start()),
    );
    this.empty = el(
      "div",
      { class: "empty", hidden: true },
      el("h2", {}, "No book in this folder"),
      el("p", {}, "A book is made from a recipe: a small text file whose name ends in .toml."),
      button("Start a book", () => this.start(), { class: "primary" }),
    );
    this.element = el("section", { class: "book" }, this.bar, this.listing.element, this.empty);
    addEventListener("focus", () => this.element.hidden || this.onShow());
    addEventListener("blur", () => this.desk?.editor.save());
    addEventListener("beforeunload", (event) => {
      if (this.desk?.editor.waiting.length) event.preventDefault();
      this.desk?.editor.save();
    });
  }

  /** @param {string} [wanted] */
  async onShow(wanted = this.desk?.recipe ?? recall("recipe")) {
    /** @type {string[] | undefined} */
    const names = await this.listing.run("recipes", {});
    if (!names) return;
    // An editor that saves a file may remove it for a moment.
    if (this.desk && !names.includes(this.desk.recipe)) names.push(this.desk.recipe);
    setChoices(
      this.recipes,
      names.map((name) => [name, name]),
      wanted,
    );
    this.empty.hidden = names.length > 0;
    this.bar.hidden = names.length === 0;
    if (names.length > 0) this.open(this.recipes.value);
  }

  /** @param {string} recipe */
  open(recipe) {
    if (recipe === this.desk?.recipe) return this.desk.lookAgain();
    remember("recipe", recipe);
    this.desk?.close();
    this.desk?.actions.remove();
    this.desk?.element.remove();
    this.desk = new BookDesk(recipe);
    this.bar.append(this.desk.actions);
    this.element.append(this.desk.element);
  }

  async start() {
    const name = el("input", { required: true, autocomplete: "off", placeholder: "my-book" });
    const starting = new Task();
    const contents = el(
      "div",
      { class: "stack" },
      field("Name of its file", name),
      starting.element,
    );
    let recipe = "";
    const create = async () =>
      Boolean((recipe = await starting.run("recipe-new", { name: name.value })));
    if (await ask("New book", "Create", contents, create)) await this.onShow(recipe);
  }
}
