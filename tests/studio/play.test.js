import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
  LAPTOP,
  PHONE,
  assertAccessible,
  control,
  gridsmith,
  openPage,
  press,
  sees,
  startStudio,
} from "./harness.js";
import { boardOf, byKeyboard, byMouse, byTouch, movesOf, onScreen, written } from "./players.js";

const SIDES = { hashi: 7, tilepaint: 6, kakuro: 5, jigsaw: 5, diagonal: 6 };

function generated({ folder }, kind, side = SIDES[kind] ?? 4) {
  return gridsmith(folder, `generate ${kind} --size ${side} --level easy --seed 3 --format jsonl`);
}

/** Takes a puzzle to the player as a user does. */
async function play(page, { address }, record) {
  await page.getByRole("link", { name: "Puzzles" }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "one.jsonl", mimeType: "text/plain", buffer: Buffer.from(record) });
  await page.getByRole("heading", { name: "1 puzzle", exact: true }).waitFor();
  await page.getByRole("button", { name: "Open puzzle 1" }).click();
  await press(page, "Play");
  await page.getByRole("application").waitFor();
  return boardOf(address, record);
}

function timesOf({ folder }, kind) {
  const records = gridsmith(folder, `convert times-${kind}.csv --format jsonl`);
  return records
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

for (const [name, device, make] of [
  ["keyboard", LAPTOP, byKeyboard],
  ["mouse", LAPTOP, byMouse],
  ["touch", PHONE, byTouch],
]) {
  test(`every kind is played to its end by ${name}, and its time is kept`, async (t) => {
    const studio = await startStudio(t);
    const page = await openPage(t, studio.address, device);
    await control(page, "Kind").waitFor();
    const kinds = await control(page, "Kind").evaluate(({ options }) =>
      [...options].map(({ value }) => value),
    );
    assert.ok(kinds.length >= 10);
    for (const kind of kinds) {
      const record = generated(studio, kind);
      const board = await play(page, studio, record);
      for (const move of movesOf(board)) await make(page, board, move);
      await sees(page, /Solved in .*, without help/);
      await sees(page, `The time is in times-${kind}.csv`);
      const [time, ...more] = timesOf(studio, kind);
      assert.deepEqual([time.id, time.seconds >= 1, more], [JSON.parse(record).id, true, []]);
    }
    await assertAccessible(page);
  });
}

test("pencil marks, undo and the check work, and survive a reload", async (t) => {
  const studio = await startStudio(t);
  const page = await openPage(t, studio.address);
  const board = await play(page, studio, generated(studio, "sudoku", 12));
  const move = movesOf(board).find(({ key }) => key === 11);
  const shows = async (text) => assert.equal(await written(page, move.index).textContent(), text);

  await page.mouse.click(...(await onScreen(page, move.points[0])));
  await page.keyboard.press("Shift+Digit3");
  await press(page, "Pencil");
  await press(page, "5");
  await press(page, "Pencil");
  await shows("35");
  await page.keyboard.press("7");
  await press(page, "Check");
  await sees(page, `1 mistake: ${move.name}.`);
  await assertAccessible(page);

  await page.reload();
  await shows("7");
  await press(page, "Undo");
  await shows("35");
  await page.keyboard.press("Control+y");
  await shows("7");
  await byKeyboard(page, board, move);
  await shows("12");
  await page.keyboard.press("c");
  await sees(page, "All is right so far.");
  await page.keyboard.press("u");
  await shows("7");
  await press(page, "Start again");
  await shows("");
  await press(page, "Undo");
  await shows("7");
});

test("one drag paints many tiles, and a pencilled tile is no entry", async (t) => {
  const studio = await startStudio(t);
  const page = await openPage(t, studio.address);
  const {
    rulers: [rows, cols],
  } = await play(page, studio, generated(studio, "tilepaint"));
  const drag = async () => {
    await page.mouse.move(...(await onScreen(page, [cols[0], rows[0]])));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, [cols.at(-1), rows[0]])), { steps: 12 });
    await page.mouse.up();
  };
  const painted = () => page.locator(".player .writing .paint").count();
  await drag();
  assert.ok((await painted()) > 1);
  await press(page, "Check");
  await sees(page, /mistakes?:/);
  await press(page, "Undo");
  assert.equal(await painted(), 0);
  await press(page, "Pencil");
  await drag();
  assert.ok((await painted()) > 1);
  await press(page, "Check");
  await sees(page, "All is right so far.");
});

test("hints come in three strengths, and a helped time is kept apart", async (t) => {
  const studio = await startStudio(t);
  const page = await openPage(t, studio.address);
  const record = generated(studio, "futoshiki");
  const [first, ...rest] = movesOf(await play(page, studio, record));
  const board = await boardOf(studio.address, record);
  const tester = '=Ann, "<b>A</b>"';
  await control(page, "Tester").fill(tester);
  await page.keyboard.press("Enter");

  const { hint } = JSON.parse(gridsmith(studio.folder, "hint --format jsonl", record));
  const help = page.locator(".help");
  await press(page, "Hint");
  await sees(page, hint.where);
  assert.equal(await help.textContent(), hint.where);
  await press(page, "Which technique?");
  assert.equal(await help.textContent(), hint.where + hint.technique);
  await press(page, "Show the steps");
  assert.ok((await help.textContent()).toLowerCase().includes(hint.steps[0].text.toLowerCase()));
  await assertAccessible(page);
  await press(page, "Make the move");
  assert.equal(await page.locator(".player .answer").count(), 1);
  await press(page, "Undo");

  for (const move of [first, ...rest]) await byMouse(page, board, move);
  await sees(page, "The time is in");
  await page.reload();
  await sees(page, /Solved in [\d:]+\.$/);
  const [time, ...more] = timesOf(studio, "futoshiki");
  assert.deepEqual(
    [time.tester, time.seconds, time.seconds_with_help >= 1, more],
    [tester, undefined, true, []],
  );
  assert.ok(
    fs.readFileSync(path.join(studio.folder, "times-futoshiki.csv"), "utf8").includes("'=Ann"),
  );

  await control(page, "Tester").fill("Bo");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".player .answer").count(), 0);
});

test("two windows share one game, and naming its tester does not start it anew", async (t) => {
  const studio = await startStudio(t);
  const page = await openPage(t, studio.address);
  const board = await play(page, studio, generated(studio, "sudoku"));
  const [first, ...rest] = movesOf(board);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await byMouse(other, board, first);
  await press(other, "Check");
  await other.close();
  await written(page, first.index).getByText(board.keys[first.key].name).waitFor();

  await control(page, "Tester").fill("Ann");
  for (const move of rest) await byMouse(page, board, move);
  await sees(page, "The time is in");
  await control(page, "Tester").fill("ann");
  await page.keyboard.press("Enter");
  await sees(page, "Solved in");
  const times = timesOf(studio, "sudoku").map(({ tester, seconds }) => [tester, seconds]);
  assert.deepEqual(times, [["Ann", undefined]]);
});

test("a half-filled grid is a game of its own, and the previous puzzle comes back", async (t) => {
  const studio = await startStudio(t);
  const page = await openPage(t, studio.address);
  const record = JSON.parse(generated(studio, "sudoku"));
  const answers = page.locator(".player .answer");
  await play(page, studio, JSON.stringify(record));
  const position = [record.solution[0], ...record.givens.slice(1)];
  await play(page, studio, JSON.stringify({ ...record, position }));
  await answers.first().waitFor();
  assert.equal(await answers.count(), record.givens[0].filter((digit) => digit === 0).length);
  await press(page, "Previous puzzle");
  await page.locator(".player:not(:has(.answer))").waitFor();
});
