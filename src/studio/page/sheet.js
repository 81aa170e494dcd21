// Puzzles as cards, of which some are ticked.

import { button, counted, el, fill, offer, recall, remember } from "../../play/page/dom.js";
import { cardOf } from "./card.js";
import { download } from "./forms.js";

export class Sheet {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    /** @type {{record: string, tick: HTMLInputElement}[]} */
    this.puzzles = [];
    this.heading = el("h2");
    this.keep = button("", () => this.download());
    this.forget = button("Untick all", () => this.untick(), { class: "plain" });
    this.buttons = el("div", { class: "row end" }, this.forget, this.keep);
    this.cards = el("ul", { class: "sheet" });
  }

  /**
   * The records that have been ticked, on this sheet or an earlier one.
   * @returns {string[]}
   */
  chosen() {
    return recall("chosen") ?? [];
  }

  clear() {
    this.puzzles = [];
    fill(this.cards);
    this.showCounts();
  }

  /** @param {Card} card */
  add(card) {
    const { record } = card;
    const number = this.puzzles.length + 1;
    const checked = this.chosen().includes(record);
    const tick = el("input", {
      type: "checkbox",
      checked,
      "aria-label": `Choose puzzle ${number}`,
    });
    tick.addEventListener("change", () => {
      const others = this.chosen().filter((other) => other !== record);
      remember("chosen", tick.checked ? [...others, record] : others);
      this.showCounts();
    });
    this.puzzles.push({ record, tick });
    const element = cardOf(this.studio, card, number);
    element.querySelector(".row")?.append(tick);
    this.cards.append(element);
    this.showCounts();
  }

  untick() {
    remember("chosen", null);
    for (const { tick } of this.puzzles) tick.checked = false;
    this.showCounts();
    this.keep.focus();
  }

  showCounts() {
    const [chosen, shown] = [this.chosen().length, this.puzzles.length];
    this.heading.textContent = shown > 0 ? counted(shown, "puzzle") : "Puzzles";
    this.keep.textContent = chosen > 0 ? `Download ${chosen} chosen` : "Download all";
    this.forget.hidden = chosen === 0;
    offer(this.keep, chosen + shown > 0);
  }

  download() {
    const chosen = this.chosen();
    const records = chosen.length > 0 ? chosen : this.puzzles.map(({ record }) => record);
    download("puzzles.jsonl", [records.join("\n"), "\n"]);
  }
}
