// One book: its recipe's form beside its pages, and what can be done with them.

import { button, counted, el, fill, offer } from "../../play/page/dom.js";
import { ask } from "./book-ask.js";
import { RecipeEditor } from "./book-editor.js";
import { BookForm } from "./book-form.js";
import { BookPages } from "./book-pages.js";
import { download } from "./forms.js";
import { sentenceOf, Task } from "./task.js";

export class BookDesk {
  /** @param {string} recipe */
  constructor(recipe) {
    this.recipe = recipe;
    /** @type {BookOutline | undefined} */
    this.outline = undefined;
    /** The file's revision that the last update was for. */
    this.revision = "";
    this.updating = new Task();
    this.updated = Promise.resolve();
    this.acting = new Task();
    this.acted = Promise.resolve();
    /** @type {Set<string>} */
    this.asked = new Set();
    this.isClosed = false;
    /** @type {HTMLElement | undefined} What had the focus when the file became unreadable. */
    this.interrupted = undefined;

    this.editor = new RecipeEditor(recipe, {
      isWatching: () => this.isSeen(),
      onForm: (form, saved) => this.showForm(form, saved),
      onRefused: (why) => this.form.warn(why),
      onUnreadable: (why) => this.showUnreadable(why),
    });
    this.form = new BookForm(this.editor);
    this.pages = new BookPages(
      recipe,
      (number, id) => this.act("book-keep", { replace: [number], id }, () => ""),
      () => this.update(),
    );

    this.summary = el("p", { class: "quiet size" });
    this.locker = button("Lock puzzles", () => this.lock(), {
      title: "Keep these puzzles through later edits",
    });
    this.cover = button("Download cover", () => this.download("cover"));
    this.interior = button("Download interior", () => this.download("interior"), {
      class: "primary",
    });
    this.actions = el(
      "div",
      { class: "row end actions", hidden: true },
      this.locker,
      this.cover,
      this.interior,
    );
    this.faults = el("div", { role: "status" });
    this.remarks = el("details", { class: "remarks", hidden: true });
    this.unreadable = el("div", { role: "alert" });
    this.workplace = el(
      "div",
      { class: "workplace", hidden: true },
      el(
        "div",
        { class: "proof" },
        this.pages.leafing,
        this.pages.table,
        this.faults,
        this.updating.element,
        this.acting.element,
        this.summary,
        this.remarks,
      ),
      this.form.element,
    );
    this.element = el("div", {}, this.unreadable, this.workplace);
  }

  isSeen() {
    return !document.hidden && this.element.offsetParent !== null;
  }

  close() {
    this.isClosed = true;
    this.editor.close();
    this.updating.cancel();
    this.acting.cancel();
  }

  /** Its texts, pictures, lock or corpus may have been changed while the user was away. */
  lookAgain() {
    if (this.outline && this.isSeen() && this.asked.size === 0 && !this.updating.running)
      this.update();
  }

  /**
   * @param {RecipeForm} form
   * @param {RecipeEdit} [saved]
   */
  showForm(form, saved) {
    fill(this.unreadable);
    this.workplace.hidden = this.actions.hidden = false;
    this.form.show(form, saved);
    if (document.activeElement === document.body) this.interrupted?.focus({ preventScroll: true });
    this.interrupted = undefined;
    if (form.revision === this.revision) return;
    this.revision = form.revision;
    if (saved) this.acting.say([]);
    if (saved?.table === "cover") this.pages.number = 0;
    this.update();
  }

  /** @param {string} why */
  showUnreadable(why) {
    const lines = [
      sentenceOf(why),
      "The file has not been touched. It opens here as soon as it can be read as a book's recipe.",
    ];
    this.updating.cancel();
    this.revision = "";
    this.outline = undefined;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && this.workplace.contains(focused))
      this.interrupted = focused;
    this.workplace.hidden = this.actions.hidden = true;
    if (this.unreadable.textContent === lines.join("")) return;
    fill(
      this.unreadable,
      el("div", { class: "notice bad" }, ...lines.map((line) => el("p", {}, line))),
    );
  }

  update() {
    if (this.isClosed) return this.updated;
    const asked = this.updating.run("book-update", { recipe: this.recipe });
    this.pages.table.ariaBusy = "true";
    const updated = asked.then(async (outline) => {
      if (this.updated === updated) await this.showOutline(outline);
      if (this.updated === updated) this.pages.table.ariaBusy = "false";
    });
    this.updated = updated;
    return this.updated;
  }

  /** @param {BookOutline} [outline] nothing if the pages may no longer be the book's */
  async showOutline(outline) {
    const { faults = [], remarks = [], pages = 0, hasCover, isLocked } = outline ?? {};
    this.outline = outline;
    const lines = this.form.blame(faults);
    fill(
      this.faults,
      lines.length > 0 &&
        el(
          "div",
          { class: "notice bad row" },
          el("strong", {}, "To mend before printing:"),
          ...lines,
        ),
      !outline &&
        el(
          "div",
          { class: "notice row" },
          "The preview is out of date.",
          button("Update", () => this.update(), { class: "plain" }),
        ),
    );
    this.summary.textContent = outline && pages > 0 ? summaryOf(outline) : "";
    this.remarks.hidden = remarks.length === 0;
    fill(
      this.remarks,
      el("summary", {}, counted(remarks.length, "remark")),
      ...remarks.map((remark) => el("p", {}, sentenceOf(remark))),
    );
    this.locker.hidden = pages === 0 || isLocked === true;
    this.cover.hidden = pages > 0 && !hasCover;
    for (const each of [this.cover, this.interior]) offer(each, pages > 0 && faults.length === 0);
    await this.pages.show(outline);
  }

  /**
   * Does something that locks the puzzles, after what was asked for earlier. A second click on what
   * is still waiting counts for nothing.
   * @param {string} action
   * @param {{replace?: number[], id?: string, part?: string}} values
   * @param {(result: any) => string} finish gives what to tell the user
   */
  act(action, values, finish) {
    const name = JSON.stringify([action, values]);
    if (this.asked.has(name)) return this.acted;
    this.asked.add(name);
    return (this.acted = this.acted.then(async () => {
      await this.editor.save();
      for (let awaited; awaited !== this.updated;) await (awaited = this.updated);
      const { outline, recipe } = this;
      const goesOn = !this.isClosed && outline?.pages && (await mayDrop(outline.dropped));
      const isMeant = (values.replace ?? []).every(
        (number) => outline?.ids[number - 1] === values.id,
      );
      if (goesOn) {
        const asked = { recipe, edition: outline.edition, ...values };
        this.tell(isMeant ? await this.acting.run(action, asked) : null, outline, finish);
        await this.update();
      }
      this.asked.delete(name);
    }));
  }

  /**
   * @param {{remarks: string[]} | null | undefined} result undefined if the task has told of it
   * @param {BookOutline} outline whose remarks the user has seen
   * @param {(result: any) => string} finish
   */
  tell(result, outline, finish) {
    if (result === null)
      this.acting.say(
        ["the book has changed meanwhile, so nothing was done: look at it again"],
        "hint",
      );
    if (!result) return;
    const news = result.remarks.filter((remark) => !outline.remarks.includes(remark));
    this.acting.say([finish(result), ...news].filter(Boolean), "good");
  }

  async lock() {
    await this.act("book-keep", {}, () => "");
    // Its button is about to go.
    if (document.activeElement === this.locker) this.pages.table.focus({ preventScroll: true });
  }

  /** @param {"interior" | "cover"} part */
  download(part) {
    const name = `${this.recipe.replace(/^.*\/|\.toml$/gi, "")}-${part}.pdf`;
    return this.act("book-print", { part }, ({ pdf }) => {
      download(name, [Uint8Array.from(atob(pdf), (letter) => letter.charCodeAt(0))]);
      return `downloaded ${name}`;
    });
  }
}

/** @param {BookOutline} outline */
function summaryOf({ puzzles, pages, isLocked }) {
  const size = `${counted(puzzles, "puzzle")} on ${counted(pages, "page")}`;
  return isLocked
    ? `${size}, locked. Click a puzzle to swap it for a like one.`
    : `${size}, not locked yet, so an edit may change them. Click a puzzle to swap it.`;
}

/** @param {number} count of locked puzzles */
async function mayDrop(count) {
  const text =
    "The recipe no longer asks for them. Until you go on, undoing that change brings them back.";
  return count === 0 || ask(`Drop ${counted(count, "locked puzzle")}?`, "Drop and go on", text);
}
