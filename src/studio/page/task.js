// Work on the server, with its progress, a way to cancel it, and what went wrong.

import { button, capitalised, el, fill } from "../../play/page/dom.js";
import { call } from "./call.js";

/** Work that is over sooner, in milliseconds, shows no progress. */
const PATIENCE = 250;

/**
 * A file's or key's name, which starts many messages, keeps its letters.
 * @param {string} text
 */
export function sentenceOf(text) {
  return /^\S+[.:_]\S/.test(text) ? text : capitalised(text);
}

export class Task {
  constructor() {
    this.doing = el("span");
    this.bar = el("progress", { "aria-label": "Progress" });
    this.working = el(
      "div",
      { class: "working", hidden: true },
      this.doing,
      this.bar,
      button("Cancel", () => {
        this.cancel();
        this.say(["cancelled"]);
        if (this.asker instanceof HTMLElement) this.asker.focus({ preventScroll: true });
      }),
    );
    this.messages = el("div", { role: "status" });
    this.element = el("div", { class: "task" }, this.working, this.messages);
    /** @type {AbortController | undefined} */
    this.running = undefined;
    /** @type {Element | null} What had the focus when the work began. */
    this.asker = null;
  }

  /**
   * Cancels any earlier work of this task.
   * @param {string} action
   * @param {object} values
   * @param {(item: any) => void} [onItem]
   * @returns {Promise<any>} undefined if it failed or was cancelled
   */
  async run(action, values, onItem) {
    this.cancel();
    this.say([]);
    this.asker = document.activeElement;
    this.report({ doing: "Working", done: 0, total: 0 });
    const running = (this.running = new AbortController());
    const { signal } = running;
    setTimeout(() => (this.working.hidden &&= signal.aborted), PATIENCE);
    try {
      return await call(action, values, {
        signal,
        onItem,
        onProgress: (report) => this.report(report),
      });
    } catch (error) {
      if (!signal.aborted) this.say([/** @type {Error} */ (error).message], "bad");
      return undefined;
    } finally {
      if (this.running === running) this.cancel();
    }
  }

  cancel() {
    this.running?.abort();
    this.running = undefined;
    this.working.hidden = true;
  }

  /**
   * @param {string[]} messages
   * @param {string} mood
   */
  say(messages, mood = "") {
    const lines = messages.map((text) => el("p", {}, sentenceOf(text)));
    fill(this.messages, lines.length > 0 && el("div", { class: `notice ${mood}` }, ...lines));
  }

  /** @param {import("./call.js").Report} report */
  report({ doing, done, total }) {
    this.doing.textContent = total > 1 ? `${doing}: ${done} of ${total}` : doing;
    if (total > 1 && done > 0) {
      Object.assign(this.bar, { max: total, value: done });
    } else {
      this.bar.removeAttribute("value");
    }
  }
}
