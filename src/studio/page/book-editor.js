// Keeps a recipe's file and its form in step, in both directions.

import { call } from "./call.js";

/** In milliseconds: a pause in typing, and between looks at the file. */
const PAUSE = 500;
const LOOK_AGAIN = 1000;

/** @param {Partial<RecipeKey>} key */
export function idOf({ section, table, name }) {
  return JSON.stringify([section, table, name]);
}

/**
 * @typedef {object} Watcher
 * @property {() => boolean} isWatching
 * @property {(form: RecipeForm, saved?: RecipeEdit) => void} onForm
 * @property {(why: string) => void} onRefused an edit was not made
 * @property {(why: string) => void} onUnreadable
 */

export class RecipeEditor {
  /**
   * @param {string} recipe
   * @param {Watcher} watcher
   */
  constructor(recipe, watcher) {
    this.recipe = recipe;
    this.watcher = watcher;
    /** @type {RecipeForm | undefined} */
    this.form = undefined;
    /**
     * Not yet saved, in order. The first may be on its way.
     * @type {RecipeEdit[]}
     */
    this.waiting = [];
    /** @type {RecipeEdit | undefined} */
    this.sent = undefined;
    /** Calls are made one at a time, so that no answer overtakes another. */
    this.calls = Promise.resolve();
    this.pause = 0;
    this.isLooking = false;
    this.looks = setInterval(() => watcher.isWatching() && this.look(), LOOK_AGAIN);
    this.look();
  }

  close() {
    clearInterval(this.looks);
    this.save();
  }

  /** @param {RecipeKey} key */
  isWaiting(key) {
    return this.waiting.some((edit) => idOf(edit) === idOf(key));
  }

  /** @param {Partial<RecipeKey>} key */
  valueOf(key) {
    return this.form?.fields.find((field) => idOf(field.key) === idOf(key))?.value;
  }

  /**
   * @param {RecipeKey} key
   * @param {string} value
   * @param {boolean} isTyping
   */
  set(key, value, isTyping) {
    const last = this.waiting.at(-1);
    if (last && last !== this.sent && idOf(last) === idOf(key)) {
      last.value = value;
    } else {
      const was = this.valueOf(key);
      this.waiting.push({ edit: "set", ...key, value, was, sections: this.form?.sections });
    }
    clearTimeout(this.pause);
    // A field that is emptied to be retyped must not lose its key, or its place in the file.
    if (isTyping && value === "") return;
    this.pause = setTimeout(() => this.save(), isTyping ? PAUSE : 0);
  }

  /**
   * Until one is saved, the form's numbers are not those of the sections, so it takes no other.
   * @param {RecipeEdit} edit
   */
  changeSections(edit) {
    if (this.waiting.some((each) => each.edit !== "set")) return;
    this.waiting.push({ sections: this.form?.sections, ...edit });
    this.save();
  }

  /** Settles once nothing is waiting. */
  save() {
    clearTimeout(this.pause);
    return (this.calls = this.calls.then(async () => {
      while ((this.sent = this.waiting[0])) await this.send(this.sent);
    }));
  }

  /** @param {RecipeEdit} edit */
  async send(edit) {
    const before = this.form;
    const { base, form, conflict } = await call("recipe-edit", {
      recipe: this.recipe,
      ...edit,
    }).catch((error) => ({ form: before, conflict: `This edit was not saved: ${error.message}` }));
    this.waiting.shift();
    this.form = form;
    if (conflict) {
      this.waiting = this.waiting.filter((later) => idOf(later) !== idOf(edit));
      this.watcher.onRefused(conflict);
    }
    // Later edits were made in the knowledge of this one.
    for (const later of conflict || edit.edit !== "set" ? [] : this.waiting) {
      if (idOf(later) === idOf(edit)) later.was = this.valueOf(edit);
      if (base === before?.revision && later.sections === before?.sections)
        later.sections = form.sections;
    }
    if (form) this.watcher.onForm(form, conflict ? undefined : edit);
  }

  look() {
    if (this.isLooking) return;
    this.isLooking = true;
    this.calls = this.calls.then(async () => {
      const { recipe } = this;
      try {
        const form = await call("recipe-form", { recipe, revision: this.form?.revision });
        if (form) this.watcher.onForm((this.form = form));
      } catch (error) {
        this.form = undefined;
        this.watcher.onUnreadable(/** @type {Error} */ (error).message);
      }
      this.isLooking = false;
    });
  }
}
