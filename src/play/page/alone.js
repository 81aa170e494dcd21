// The player in a file of its own, where the hints have been worked out beforehand.

import { nameOf } from "./board.js";
import { Game, covers } from "./game.js";
import { Player } from "./player.js";

/** @type {{board: Board, hints: Hint[]}} */
const { board, hints } = JSON.parse(document.getElementById("game")?.textContent ?? "");

/** @type {import("./help.js").HintSource} */
async function firstUnusedHint(entries) {
  const isNew = (/** @type {Step} */ { writes }) =>
    writes.some(([variable, key]) => !covers(board, entries[variable], key));
  return hints.find(({ steps }) => steps.some(isNew));
}

document.title = board.title || nameOf(board);
document.querySelector("main")?.append(new Player(new Game(board), firstUnusedHint, "h1").element);
