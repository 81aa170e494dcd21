// One puzzle on a sheet.

import { nameOf } from "../../play/page/board.js";
import { button, el, levelBadge } from "../../play/page/dom.js";

/** @param {{solutions: number, level: string, score: number}} record */
function gradeOf({ solutions, level, score }) {
  if (solutions !== 1)
    return [el("strong", { class: "fault" }, solutions ? "Several solutions" : "No solution")];
  return [levelBadge(level), el("span", { class: "score", title: "Score" }, score.toFixed(2))];
}

/**
 * @param {Studio} studio
 * @param {Card} card
 * @param {number} number its place on the sheet, from 1
 */
export function cardOf(studio, { record, rows, cols, picture }, number) {
  const fields = JSON.parse(record);
  const kind = studio.kinds.find(({ name }) => name === fields.kind)?.title ?? "";
  const name = nameOf({ kind, size: `${rows}x${cols}` });
  const title = typeof fields.title === "string" ? fields.title : "";
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: "" });
  const hardest = fields.hardest?.replaceAll("-", " ");
  return el(
    "li",
    { class: "card" },
    button(image, () => studio.explain(record), {
      "aria-label": `Open puzzle ${number}: ${title || name}`,
    }),
    el("p", { class: "row" }, ...gradeOf(fields)),
    title && el("p", { class: "title", title }, title),
    el("p", { class: "quiet" }, hardest ? `${name} · ${hardest}` : name),
  );
}
