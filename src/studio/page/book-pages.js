// Leafing through a book: a spread at a time, or a page where there is no room for two.

import { button, el, fill, offer } from "../../play/page/dom.js";
import { call } from "./call.js";
import { setChoices } from "./forms.js";
import { sentenceOf } from "./task.js";

const ROOM_FOR_TWO = matchMedia("(min-width: 40.01rem)");
const COVER = 0;
/** @type {Record<string, number | undefined>} */
const TURNING_KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} numbers for the style sheet
 */
function measured(element, numbers) {
  for (const [name, number] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, String(number));
  return element;
}

/**
 * A swap cannot be undone. So a double click is one, and a finger, which cannot hover, first only
 * shows what a tap would do.
 * @param {number} number
 * @param {() => void} swap
 */
function swapperOf(number, swap) {
  const element = el(
    "button",
    { type: "button", "aria-label": `Swap puzzle ${number}` },
    el("span", {}, "Swap"),
  );
  let isUnwarned = false;
  element.addEventListener("pointerdown", ({ pointerType }) => {
    isUnwarned = pointerType === "touch" && document.activeElement !== element;
  });
  element.addEventListener("click", ({ detail }) => {
    element.focus({ preventScroll: true });
    if (!isUnwarned && detail <= 1) swap();
    isUnwarned = false;
  });
  return element;
}

export class BookPages {
  /**
   * @param {string} recipe
   * @param {(puzzle: number, id: string) => void} onSwap
   * @param {() => void} onOutdated another window has changed the puzzles
   */
  constructor(recipe, onSwap, onOutdated) {
    this.recipe = recipe;
    this.onSwap = onSwap;
    this.onOutdated = onOutdated;
    /** @type {BookOutline | undefined} */
    this.outline = undefined;
    this.number = COVER;
    /** @type {Map<number, Promise<BookPage | Error | null>>} */
    this.fetched = new Map();
    this.turns = 0;

    this.back = button("‹", () => this.turn(-1), { "aria-label": "Previous page", class: "tool" });
    this.forth = button("›", () => this.turn(1), { "aria-label": "Next page", class: "tool" });
    this.parts = el("select", { "aria-label": "Go to" });
    this.parts.addEventListener("change", () => this.turnTo(Number(this.parts.value)));
    this.slider = el("input", { type: "range", "aria-label": "Page" });
    this.slider.addEventListener("input", () =>
      this.turnTo(this.views()[this.slider.valueAsNumber][0]),
    );
    this.place = el("span", { class: "quiet place", role: "status" });
    this.leafing = el(
      "div",
      { class: "leafing", hidden: true },
      this.back,
      this.forth,
      this.parts,
      this.slider,
      this.place,
    );
    this.spread = el("div", { class: "spread" });
    this.table = el(
      "div",
      { class: "table", role: "group", "aria-label": "Pages", tabindex: 0 },
      this.spread,
    );
    this.table.addEventListener("keydown", (event) => {
      const step = TURNING_KEYS[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.turn(step);
    });
    ROOM_FOR_TWO.onchange = () => this.turnTo(this.number);
  }

  /**
   * Without pages, the last that there were stay, faded.
   * @param {BookOutline} [outline]
   */
  async show(outline) {
    this.outline = outline?.pages ? outline : undefined;
    this.fetched.clear();
    this.table.classList.toggle("outdated", !this.outline);
    this.spread.inert = this.leafing.inert = !this.outline;
    await this.turnTo(this.number);
  }

  /** The numbers of the pages that are seen together, from cover to end. */
  views() {
    const { pages = 0, hasCover = false } = this.outline ?? {};
    const views = hasCover ? [[COVER]] : [];
    for (let page = 1; page <= pages; page++) {
      const facesLast = hasCover && ROOM_FOR_TWO.matches && page > 1 && page % 2 === 1;
      if (facesLast) views[views.length - 1].push(page);
      else views.push([page]);
    }
    return views;
  }

  /** @param {number} step */
  turn(step) {
    const views = this.views();
    const next = views[views.findIndex((view) => view.includes(this.number)) + step];
    if (next) this.turnTo(next[0]);
  }

  /** @param {number} number */
  async turnTo(number) {
    const { outline } = this;
    const turn = ++this.turns;
    if (!outline) return;
    this.number = Math.min(Math.max(number, outline.hasCover ? COVER : 1), outline.pages);
    const views = this.views();
    const index = views.findIndex((view) => view.includes(this.number));
    const view = views[index];
    this.showPlace(outline, views, index);
    // A slider that is dragged asks for one view at a time.
    await Promise.all(this.fetched.values());
    if (turn !== this.turns) return;
    const pages = await Promise.all(view.map((page) => this.fetch(page)));
    const leaves = await Promise.all(
      pages.map((page, side) => this.leaf(page, view[side], outline.ids)),
    );
    if (turn !== this.turns) return;
    if (pages.includes(null)) return this.onOutdated();
    const focused =
      this.spread.contains(document.activeElement) && document.activeElement?.ariaLabel;
    fill(measured(this.spread, { leaves: view.length }), ...leaves);
    if (focused)
      (
        [...this.spread.querySelectorAll("button")].find((each) => each.ariaLabel === focused) ??
        this.table
      ).focus({ preventScroll: true });
    const near = views.slice(Math.max(index - 1, 0), index + 2).flat();
    for (const page of this.fetched.keys()) if (!near.includes(page)) this.fetched.delete(page);
    views[index + 1]?.forEach((page) => this.fetch(page));
  }

  /**
   * @param {BookOutline} outline
   * @param {number[][]} views
   * @param {number} index
   */
  showPlace({ contents, hasCover, pages }, views, index) {
    const view = views[index];
    const parts = [
      ...(hasCover
        ? [
            { title: "Cover", page: COVER },
            { title: "Title page", page: 1 },
          ]
        : []),
      ...contents,
    ].filter(({ page }, at, all) => all[at + 1]?.page !== page);
    const part = parts.filter(({ page }) => page <= this.number).pop();
    setChoices(
      this.parts,
      parts.map(({ title, page }) => [String(page), title]),
      String(part?.page),
    );
    const place =
      view[0] === COVER
        ? "Cover"
        : `${view.length > 1 ? "Pages" : "Page"} ${view.join("–")} of ${pages}`;
    if (this.place.textContent !== place) this.place.textContent = place;
    Object.assign(this.slider, { max: views.length - 1, value: index, ariaValueText: place });
    offer(this.back, index > 0);
    offer(this.forth, index < views.length - 1);
    this.leafing.hidden = false;
  }

  /** @param {number} number */
  fetch(number) {
    const asked = { recipe: this.recipe, edition: this.outline?.edition, number };
    const page = this.fetched.get(number) ?? call("book-page", asked).catch((error) => error);
    this.fetched.set(number, page);
    return page;
  }

  /**
   * @param {BookPage | Error | null} page
   * @param {number} number
   * @param {string[]} ids
   */
  async leaf(page, number, ids) {
    if (!page || page instanceof Error)
      return el("p", { class: "notice bad" }, sentenceOf(page?.message ?? ""));
    const { width, height, picture } = page;
    const image = el("img", {
      src: picture,
      alt: number === COVER ? "The cover" : `Page ${number}`,
    });
    // So that it takes the place of the last without a blank between them.
    await image.decode().catch(() => undefined);
    const swappers = page.puzzles.map((box) =>
      measured(
        swapperOf(box.number, () => this.onSwap(box.number, ids[box.number - 1])),
        {
          x: box.x / width,
          y: box.y / height,
          width: box.width / width,
          height: box.height / height,
        },
      ),
    );
    return measured(el("div", { class: "leaf" }, image, ...swappers), { ratio: width / height });
  }
}
