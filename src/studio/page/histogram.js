// How many puzzles have which score, by level.

import { counted, el, levelBadge } from "../../play/page/dom.js";

const MOST_BARS = 32;

/** @param {ScoreCount[]} counts */
export function puzzlesIn(counts) {
  return counts.reduce((sum, { puzzles }) => sum + puzzles, 0);
}

/**
 * Bins of a round width, with their ends in hundredths.
 * @param {ScoreCount[]} counts
 */
function binsOf(counts) {
  const scores = counts.map(({ score }) => Math.round(100 * score));
  const least = scores.reduce((one, other) => Math.min(one, other));
  const most = scores.reduce((one, other) => Math.max(one, other));
  let width = 1;
  for (let step = 0; (most - least) / width > MOST_BARS; ++step) width *= step % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(least / width);
  const bins = Array.from({ length: Math.floor(most / width) - first + 1 }, (_, bin) => ({
    low: (first + bin) * width,
    high: (first + bin + 1) * width - 1,
    counts: /** @type {ScoreCount[]} */ ([]),
  }));
  scores.forEach((score, index) =>
    bins[Math.floor(score / width) - first].counts.push(counts[index]),
  );
  return bins;
}

/**
 * The bars outside the selection fade. A click on one selects its scores.
 * @param {ScoreCount[]} counts at least one
 * @param {string[]} levels
 * @param {(count: ScoreCount) => boolean} isSelected
 * @param {(low: number, high: number) => void} select
 */
export function histogramOf(counts, levels, isSelected, select) {
  const bins = binsOf(counts);
  const fullest = Math.max(...bins.map((bin) => puzzlesIn(bin.counts)));
  const labelEvery = bins.length > 10 ? 5 : 1;
  const bars = bins.map((bin) => {
    const [low, high] = [bin.low / 100, bin.high / 100];
    const parts = levels.flatMap((level) =>
      [true, false].map((selected) => {
        const own = bin.counts.filter(
          (count) => count.level === level && isSelected(count) === selected,
        );
        if (own.length === 0) return false;
        const part = el("span", { "data-level": level, class: selected ? "part" : "part faded" });
        part.style.height = `${(100 * puzzlesIn(own)) / fullest}%`;
        return part;
      }),
    );
    const title = `${low.toFixed(2)} to ${high.toFixed(2)}: ${counted(puzzlesIn(bin.counts), "puzzle")}`;
    const isRound = bin.low % (labelEvery * (bin.high + 1 - bin.low)) === 0;
    const label = isRound && el("span", { class: "tick" }, String(low));
    const bar = el("div", { class: "bar", title }, ...parts, label);
    bar.addEventListener("click", () => select(low, high));
    return bar;
  });
  const present = levels.filter((level) => counts.some((count) => count.level === level));
  const summary = `Scores from ${bins[0].low / 100} to ${bins[bins.length - 1].high / 100}`;
  return el(
    "figure",
    { class: "histogram" },
    el(
      "figcaption",
      { class: "row" },
      el("strong", {}, "Puzzles by score"),
      el("span", { class: "quiet" }, `the tallest bar has ${fullest.toLocaleString("en")}`),
      el("span", { class: "row end" }, ...present.map(levelBadge)),
    ),
    el("div", { class: "bars", role: "img", "aria-label": summary }, ...bars),
  );
}
