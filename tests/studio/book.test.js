import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  assertAccessible,
  control,
  downloaded,
  gridsmith,
  openPage,
  PHONE,
  press,
  scratch,
  sees,
  startStudio,
} from "./harness.js";

const RECIPE = `# Typed by hand
title = 'Größe'   # a working title
trim  = "6x9"
per_page = 1

# to warm up
[[section]]
kind = "futoshiki"
size = 5
level = "easy"
count = 8  # or more

[[section]]
kind = "sudoku"
size = 6
level = "easy"
count = 6
`.replaceAll("\n", "\r\n");

/** The Book view of a folder with a.toml in it. */
async function openBook(t, recipe = RECIPE, device = undefined, folder = scratch(t)) {
  const write = (text) => fs.writeFileSync(path.join(folder, "a.toml"), text);
  const read = (name = "a.toml", encoding = "utf8") =>
    fs.readFileSync(path.join(folder, name), encoding);
  write(recipe);
  const page = await openPage(t, `${(await startStudio(t, folder)).address}#book`, device);
  const ids = () =>
    read("a.lock.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);
  return { folder, page, write, read, ids };
}

function inSection(page, number, label) {
  return control(page.getByRole("group", { name: `Section ${number}` }), label);
}

function unfold(page, name) {
  return page.locator("summary", { hasText: name }).first().click();
}

/** Makes an edit, and waits until the page has had the answer and goes on. */
async function edit(page, action) {
  await Promise.all([page.waitForRequest(/recipe-edit/), action()]);
  await page.waitForRequest(/recipe-form|book-update/);
}

test("a book is edited, swapped and downloaded as the command would make it", async (t) => {
  const { folder, page, read, ids } = await openBook(t);
  await sees(page, /14 puzzles on \d+ pages, not locked yet/);
  const cover = await page.getByAltText("The cover").getAttribute("src");
  assert.deepEqual(fs.readdirSync(folder), ["a.toml"]);

  const title = '<img src=x onerror="alert(1)"> & Co';
  await control(page, "Title").fill(title);
  await inSection(page, 1, "Count").fill("10");
  await sees(page, "16 puzzles on");
  assert.equal(read(), RECIPE.replace("Größe", title).replace("count = 8", "count = 10"));
  await page.waitForFunction((old) => document.querySelector(".leaf img").src !== old, cover);

  await press(page, "Lock puzzles");
  await sees(page, "pages, locked");
  const before = ids();
  await control(page, "Go to").selectOption({ label: "Puzzles 1–10" });
  await press(page, "Swap puzzle 1");
  await sees(page, "Replaced puzzle 1");
  await page.locator(".table[aria-busy=false]").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Swap puzzle 3" }).press("Enter");
  await sees(page, "Replaced puzzle 3");
  const swapped = ids().flatMap((id, index) => (id === before[index] ? [] : index + 1));
  assert.deepEqual(swapped, [1, 3]);
  await page.locator(".table[aria-busy=false]").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Swap puzzle 3");
  await assertAccessible(page);

  const interior = await downloaded(page, "Download interior");
  const wrap = await downloaded(page, "Download cover");
  const lock = read("a.lock.jsonl");
  gridsmith(folder, "book a.toml -o b.pdf --cover c.pdf");
  assert.ok(interior.equals(read("b.pdf", null)));
  assert.ok(wrap.equals(read("c.pdf", null)));
  assert.equal(read("a.lock.jsonl"), lock);

  await inSection(page, 1, "Count").fill("7");
  await sees(page, "13 puzzles on");
  await press(page, "Download interior");
  await sees(page, "Drop 3 locked puzzles?");
  await assertAccessible(page);
  await press(page, "Cancel");
  await inSection(page, 1, "Count").fill("10");
  await sees(page, /16 puzzles on \d+ pages, locked/);
  assert.equal(read("a.lock.jsonl"), lock);
});

test("on a phone, a new book shows its faults beside their settings", async (t) => {
  const { folder, address } = await startStudio(t);
  const page = await openPage(t, `${address}#book`, PHONE);
  await press(page, "Start a book");
  await control(page, "Name of its file").fill("../outside");
  await press(page, "Create");
  await sees(page, "is outside the folder");
  await control(page, "Name of its file").fill("mine");
  await press(page, "Create");
  await sees(page, "40 puzzles on");
  assert.equal(
    fs.readFileSync(path.join(folder, "mine.toml"), "utf8"),
    gridsmith(folder, "book --init"),
  );
  await press(page, "Next page");
  await press(page, "Next page");
  await page.getByAltText("Page 2").waitFor();
  assert.equal(await page.locator(".leaf").count(), 1);

  const described = (field) =>
    field
      .and(page.locator("[aria-invalid]"))
      .evaluate(
        (input) =>
          document.getElementById(input.getAttribute("aria-describedby").split(" ")[0]).innerText,
      );
  await unfold(page, "Printing");
  await control(page, "Margin").fill("0.1");
  assert.match(await described(control(page, "Margin")), /must be at least 0.25/);
  await sees(page, "40 puzzles on");
  assert.ok(await page.getByRole("button", { name: "Download interior" }).isDisabled());
  await assertAccessible(page);
  await control(page, "Margin").fill("");

  await inSection(page, 2, "Size").fill("7");
  assert.match(await described(inSection(page, 2, "Size")), /size|7/i);
  await inSection(page, 2, "Size").fill("");
  await unfold(page, "Imprint and series");
  await control(page, "Corpus").fill("../series.db");
  assert.match(await described(control(page, "Corpus")), /is outside the folder/);
  assert.deepEqual(fs.readdirSync(path.dirname(folder)), ["books"]);
});

test("no edit made in another program is lost", async (t) => {
  const { page, read, write } = await openBook(t);
  await sees(page, "14 puzzles on");
  write(read().replace("count = 6", "count = 7"));
  await sees(page, "15 puzzles on");
  assert.equal(await inSection(page, 2, "Count").inputValue(), "7");

  /** The other program saves just before the form's edit arrives. */
  const race = async (theirs, ours) => {
    const text = theirs(read());
    await page.route(/recipe-edit/, (route) => (write(text), route.continue()), { times: 1 });
    await edit(page, ours);
    return text;
  };
  let theirs = await race(
    (text) => `${text.replace("size = 6", "size = 4")}# theirs\r\n`,
    () => inSection(page, 2, "Count").fill("5"),
  );
  assert.equal(read(), theirs.replace("count = 7", "count = 5"));

  theirs = await race(
    (text) => text.replace("Größe", "Theirs"),
    () => control(page, "Title").fill("Ours"),
  );
  await sees(page, "“Title” was changed in another program");
  await control(page, "Subtitle").focus();
  assert.equal(await control(page, "Title").inputValue(), "Theirs");
  assert.equal(read(), theirs);

  const first = '[[section]]\r\nkind = "hashi"\r\nlevel = "easy"\r\ncount = 8\r\n\r\n';
  theirs = await race(
    (text) => text.replace("# to warm up", `${first}$&`),
    () => inSection(page, 1, "Count").fill("9"),
  );
  await sees(page, "The sections were changed in another program");
  assert.equal(await inSection(page, 1, "Kind").inputValue(), "hashi");
  assert.equal(read(), theirs);

  for (const [text, message] of [
    ["title = \n", /a\.toml:1: /],
    ["[daily]\n", "gridsmith daily"],
  ]) {
    write(text);
    await sees(page, message);
    assert.equal(await control(page, "Title").count(), 0);
    assert.equal(read(), text);
  }
  write(RECIPE);
  await sees(page, "14 puzzles on");

  const other = await openPage(t, page.url());
  await control(other, "Go to").selectOption({ label: "Puzzles 1–8" });
  await press(other, "Swap puzzle 1");
  await sees(other, "Replaced puzzle 1");
  await other.locator(".table[aria-busy=false]").waitFor();
  await control(page, "Go to").selectOption({ label: "Puzzles 1–8" });
  await page.getByRole("button", { name: "Swap puzzle 1" }).waitFor();
  const pictureIn = (each) => each.locator(".leaf:has(button) img").first().getAttribute("src");
  assert.ok((await pictureIn(page)) === (await pictureIn(other)));
});

test("sections are added, moved and removed, and slow work is cancelled", async (t) => {
  const { page, read } = await openBook(t);
  await press(page, "Add a section");
  await sees(page, "26 puzzles on");
  await edit(page, () => press(page, "Move section 3 up"));
  await inSection(page, 2, "Size").and(page.getByPlaceholder("9x9")).waitFor();
  await press(page, "Remove section 2");
  await press(page, "Remove");
  await sees(page, "14 puzzles on");
  assert.equal(read(), RECIPE);

  await unfold(page, "More");
  await edit(page, () => inSection(page, 1, "Signs only").check());
  await inSection(page, 1, "Kind").selectOption("kakuro");
  await sees(page, "Unknown key 'signs_only'");
  await inSection(page, 1, "Size").fill("14");
  await inSection(page, 1, "Level").selectOption("expert");
  await inSection(page, 1, "Count").fill("4000");
  await inSection(page, 1, "signs_only").fill("");
  await inSection(page, 1, "Count").focus();
  await sees(page, /Choosing puzzles for section 1 of 2: \d+ of 4000/);
  await press(page, "Cancel");
  await sees(page, "The preview is out of date");
  await inSection(page, 1, "Level").selectOption("easy");
  await inSection(page, 1, "Size").fill("6");
  await inSection(page, 1, "Count").fill("9");
  await sees(page, "15 puzzles on");
});

test("a retyped key keeps its place, and a first tap swaps nothing", async (t) => {
  const folder = scratch(t);
  fs.writeFileSync(path.join(folder, "pyproject.toml"), '[project]\nname = "other"\n');
  const { page, read } = await openBook(t, RECIPE, PHONE, folder);
  await control(page, "Title").fill("");
  await page.waitForTimeout(1000);
  assert.equal(read(), RECIPE);
  await control(page, "Title").fill("Klein");
  while (read() === RECIPE) await page.waitForTimeout(50);
  assert.match(read(), /\ntitle = .Klein. {3}# a working title\r\n/);
  assert.deepEqual(await control(page, "Recipe file").locator("option").allTextContents(), [
    "a.toml",
  ]);

  await page.locator(".table[aria-busy=false]").waitFor();
  await control(page, "Go to").selectOption({ label: "Puzzles 1–8" });
  const puzzle = page.getByRole("button", { name: "Swap puzzle 1" });
  await puzzle.tap();
  await puzzle.getByText("Swap").waitFor();
  await page.waitForTimeout(1000);
  assert.ok(!fs.existsSync(path.join(folder, "a.lock.jsonl")));
  await puzzle.tap();
  await sees(page, "Replaced puzzle 1");
});
