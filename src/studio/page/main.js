// Shows the view that the address names.

import { el, remember } from "../../play/page/dom.js";
import { BookView } from "./book.js";
import { CorpusView } from "./corpus.js";
import { ExplainView } from "./explain.js";
import { PlayView, notePlayed } from "./play.js";
import { PuzzlesView } from "./puzzles.js";
import { Task } from "./task.js";

/** @type {Map<string, new (studio: Studio) => View>} */
const VIEWS = new Map();
VIEWS.set("puzzles", PuzzlesView).set("explain", ExplainView).set("play", PlayView);
VIEWS.set("book", BookView).set("corpus", CorpusView);

const main = document.querySelector("main") ?? el("main");
/** @type {Map<string, View>} */
const made = new Map();
/** @type {Map<View, HTMLElement>} What last had the focus in each. */
const focused = new Map();

/**
 * @param {Studio} studio
 * @param {string} name
 * @returns {View}
 */
function viewOf(studio, name) {
  const view = made.get(name) ?? new (VIEWS.get(name) ?? PuzzlesView)(studio);
  if (made.has(name)) return view;
  made.set(name, view);
  main.append(view.element);
  view.element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) focused.set(view, target);
  });
  return view;
}

/** @param {Studio} studio */
function route(studio) {
  const name = VIEWS.has(location.hash.slice(1)) ? location.hash.slice(1) : "puzzles";
  const shown = viewOf(studio, name);
  for (const view of made.values()) view.element.hidden = view !== shown;
  // One puzzle is opened from another view, whose link stays marked.
  for (const link of name === "explain" ? [] : document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  if (!document.activeElement?.closest("nav")) focused.get(shown)?.focus();
  shown.onShow?.();
}

/**
 * A file may be dropped on any view.
 * @param {Studio} studio
 */
function takeDrops(studio) {
  const hasFiles = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    main.classList.add("dropping");
  });
  addEventListener("dragleave", () => main.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    main.classList.remove("dropping");
    if (files.length === 0) return;
    event.preventDefault();
    location.hash = "puzzles";
    /** @type {PuzzlesView} */ (viewOf(studio, "puzzles")).read(files);
  });
}

const starting = new Task();
main.append(starting.element);
/** @type {About | undefined} */
const about = await starting.run("about", {});
if (about) {
  /** @type {Studio} */
  const studio = {
    ...about,
    explain(record) {
      remember("explained", record);
      location.hash = "explain";
    },
    play(record) {
      notePlayed(record);
      location.hash = "play";
    },
  };
  starting.element.remove();
  const folder = about.folder.split("/").pop() || "/";
  document
    .getElementById("folder")
    ?.append(el("span", { title: about.folder }, `Folder: ${folder}`));
  addEventListener("hashchange", () => route(studio));
  takeDrops(studio);
  route(studio);
}
