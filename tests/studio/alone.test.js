// The file that `render -o puzzle.html` writes.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertAccessible, gridsmith, openPage, press, scratch, sees } from "./harness.js";
import { byMouse, byTouch, movesOf } from "./players.js";

function exported(test, request, fields = {}) {
  const folder = scratch(test);
  const record = JSON.parse(gridsmith(folder, `generate ${request} --seed 1 --format jsonl`));
  gridsmith(folder, "render -o puzzle.html", JSON.stringify({ ...record, ...fields }));
  return path.join(folder, "puzzle.html");
}

async function boardIn(page) {
  return JSON.parse(await page.locator("#game").textContent()).board;
}

test("it is played to its end, with a check and across a reload", async (t) => {
  const title = '</script><img src=x onerror="alert(1)"> <!-- "GAME" /* SCRIPT */';
  const page = await openPage(
    t,
    pathToFileURL(exported(t, "futoshiki --size 4", { title })).href,
    PHONE,
  );
  const board = await boardIn(page);
  assert.equal(await page.getByRole("heading").textContent(), title);
  assert.equal(await page.locator("img").count(), 0);

  const [first, ...rest] = movesOf(board);
  await byTouch(page, board, { ...first, key: (first.key + 1) % 4 });
  for (const move of rest) await byTouch(page, board, move);
  await sees(page, "The grid is full, but not solved.");
  await press(page, "Check");
  await sees(page, `1 mistake: ${first.name}.`);
  await assertAccessible(page);
  await page.reload();
  await byTouch(page, board, first);
  await sees(page, "Solved in");
});

for (const request of ["sudoku --size 6", "hashi --size 7", "tilepaint --size 6"]) {
  test(`its hints finish a half-solved ${request}`, async (t) => {
    const page = await openPage(t, pathToFileURL(exported(t, `${request} --level medium`)).href);
    const board = await boardIn(page);
    for (const move of movesOf(board).filter((_, number) => number % 2))
      await byMouse(page, board, move);
    let hints = 0;
    for (; !(await page.getByText("Solved in").isVisible()); ++hints) {
      assert.ok(hints < 2 * board.variables.length);
      for (const name of ["Hint", "Which technique?", "Show the steps", "Make the move"])
        await press(page, name);
    }
    assert.ok(hints > 0);
  });
}

test("it works in a frame that may keep nothing", async (t) => {
  const file = path.join(path.dirname(exported(t, "sudoku --size 4")), "paper.html");
  fs.writeFileSync(
    file,
    '<iframe sandbox="allow-scripts" src="puzzle.html" width="400" height="800"></iframe>',
  );
  const frame = (await openPage(t, pathToFileURL(file).href)).frameLocator("iframe");
  for (const name of ["Hint", "Which technique?", "Show the steps", "Make the move"])
    await press(frame, name);
  assert.equal(await frame.locator(".answer").count(), 1);
});

test("its clock waits for the reader to reach it", async (t) => {
  const file = path.join(path.dirname(exported(t, "sudoku --size 4")), "article.html");
  fs.writeFileSync(file, '<p style="height: 3000px"></p><iframe src="puzzle.html"></iframe>');
  const page = await openPage(t, pathToFileURL(file).href);
  const clock = page.frameLocator("iframe").getByRole("timer");
  await clock.waitFor({ state: "attached" });
  await page.waitForTimeout(2000);
  assert.equal(await clock.textContent(), "0:00");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await clock.filter({ hasNotText: "0:00" }).waitFor();
});
