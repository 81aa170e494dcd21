import assert from "node:assert/strict";
import test from "node:test";

import {
  LAPTOP,
  PHONE,
  assertAccessible,
  control,
  downloaded,
  gridsmith,
  openPage,
  press,
  sees,
  startStudio,
} from "./harness.js";

async function newSheet(page, kind, size, level, count) {
  await control(page, "Kind").selectOption(kind);
  await control(page, "Size").fill(size);
  await control(page, "Level").selectOption(level);
  await control(page, "How many").fill(String(count));
  await press(page, "New sheet");
}

function open(page, number) {
  return page.getByRole("button", { name: `Open puzzle ${number}:` }).click();
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${name}, a sheet is what the command makes, and its steps are the command's`, async (t) => {
    const { address, folder } = await startStudio(t);
    const page = await openPage(t, address, device);
    await newSheet(page, "sudoku", "9", "hard", 3);
    await sees(page, /^3 puzzles$/);
    const command = (await page.locator("code").textContent()).replace("gridsmith ", "");
    const records = gridsmith(folder, `${command} --format jsonl`).trim().split("\n");
    const scores = records.map((record) => JSON.parse(record).score.toFixed(2));
    assert.deepEqual(await page.locator(".card .score").allTextContents(), scores);
    assert.deepEqual(await page.locator(".card .level").allTextContents(), [
      "Hard",
      "Hard",
      "Hard",
    ]);
    await control(page, "Choose puzzle 2").check();
    assert.equal(String(await downloaded(page, "Download 1 chosen")), `${records[1]}\n`);
    await assertAccessible(page);

    await open(page, 2);
    await press(page, "Explain");
    const { steps } = JSON.parse(gridsmith(folder, "explain --format jsonl", records[1]));
    const shows = async (number) => {
      await sees(page, `Step ${number + 1} of ${steps.length}`);
      const words = await page.locator(".step p").last().textContent();
      assert.equal(words.toLowerCase(), `${steps[number].text}.`.toLowerCase());
      assert.equal(await page.locator(".areas > .target").count(), steps[number].targets.length);
    };
    await shows(0);
    await press(page, "Next");
    await shows(1);
    await page.locator(".chip:has([data-level=hard])").first().click();
    await shows(steps.findIndex(({ level }) => level === "hard"));
    await assertAccessible(page);
    await page.getByRole("slider").press("End");
    assert.equal(await page.locator(".board .answer, .board .clue").count(), 81);

    assert.match(String(await downloaded(page, "Save as a web page")), /^<!doctype html>/);
    await press(page, "← Back");
    await page.locator(".card:nth-child(2) button:focus").waitFor();
    await page.reload();
    await sees(page, /^3 puzzles$/);
    assert.ok(await control(page, "Choose puzzle 2").isChecked());
  });
}

test("a pasted puzzle with several solutions shows where they differ", async (t) => {
  const page = await openPage(t, (await startStudio(t)).address);
  await press(page, "Paste…");
  await page
    .getByRole("textbox", { name: "A grid" })
    .fill(".2.4\n.4.2\n2143\n4321\n\n11..\n....\n....\n....");
  await press(page, "Read");
  await sees(page, "No solution");
  await assertAccessible(page);
  await open(page, 1);
  await sees(page, "These two differ in 4 places.");
  const answers = await page.locator(".pair .writing").allTextContents();
  assert.deepEqual(answers.sort(), ["1331", "3113"]);
  assert.equal(await page.locator(".pair .areas > .target").count(), 8);
  await assertAccessible(page);
  await press(page, "← Back");
  await open(page, 2);
  await sees(page, "It has no solution.");
  await press(page, "← Back");
  await control(page, "Read as").selectOption("diagonal");
  await sees(page, "Diagonal Sudoku 4×4");
});

test("a dropped file is read past its faults, and its titles stay text", async (t) => {
  const { address, folder } = await startStudio(t);
  const page = await openPage(t, `${address}#corpus`);
  const title = '<img src=x onerror="alert(1)">';
  const record = JSON.parse(gridsmith(folder, "generate kakuro --size 5 --seed 1 --format jsonl"));
  const text = `{"kind":"<b>"}\r\n${JSON.stringify({ ...record, title })}\r\n`;
  const drop = async (bytes) => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      const part =
        typeof contents === "number" ? new Uint8Array(contents) : new Uint8Array(contents.data);
      transfer.items.add(new File([part], "week.jsonl"));
      transfer.items.add(new File(["2x2:b4_3c1a2_3a4c"], "more.txt"));
      return transfer;
    }, bytes);
    await page.dispatchEvent("main", "drop", { dataTransfer });
  };
  await sees(page, "No corpus in this folder");
  await drop(Buffer.from(`\ufeff${text}`).toJSON());
  await sees(page, /week\.jsonl:1: .*<b>/);
  await sees(page, /^2 puzzles$/);
  assert.deepEqual(await page.locator(".card .title").allTextContents(), [title]);
  await open(page, 1);
  await page.getByRole("heading", { name: title }).waitFor();
  assert.equal(await page.locator("img[src=x], b").count(), 0);
  await drop(9 << 20);
  await sees(page, "reads up to 8 MB");
});

test("long work shows progress and is cancelled, while other views go on", async (t) => {
  const page = await openPage(t, (await startStudio(t)).address);
  await newSheet(page, "sudoku", "16", "extreme", 200);
  await page.getByRole("progressbar").waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("application").waitFor();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await press(page, "Cancel");
  await sees(page, "Cancelled");
  assert.equal(await page.getByRole("progressbar").count(), 0);

  await newSheet(page, "sudoku", "7", "easy", 2);
  await page.locator(".notice.bad").waitFor();
  await newSheet(page, "sudoku", "4", "easy", 2);
  await sees(page, /^2 puzzles$/);
});
