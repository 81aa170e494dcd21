import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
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

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${name}, a corpus is browsed, and its selection exported`, async (t) => {
    const { address, folder } = await startStudio(t);
    const page = await openPage(t, `${address}#corpus`, device);
    await sees(page, "No corpus in this folder");
    await assertAccessible(page);
    for (const request of [
      "futoshiki --size 4 --level easy --count 30",
      "futoshiki --level hard --count 9",
      "hashi --count 5",
    ]) {
      gridsmith(folder, `generate ${request} --seed 1 --corpus all.db`);
    }
    const exported = (options) => gridsmith(folder, `corpus export all.db ${options}`);
    const scoresOf = (options) =>
      exported(`${options} --format jsonl`)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).score)
        .sort((one, other) => one - other);
    const shows = async (scores) => {
      await page.waitForFunction(
        (wanted) =>
          String([...document.querySelectorAll(".score")].map((score) => +score.textContent)) ===
          wanted,
        String(scores),
      );
    };

    await press(page, "Look again");
    await sees(page, /^44 puzzles$/);
    const bars = await page.locator(".bar").evaluateAll((all) => all.map(({ title }) => title));
    assert.equal(
      bars.reduce((sum, title) => sum + Number(/: (\d+)/.exec(title)[1]), 0),
      44,
    );
    await control(page, "Kind").selectOption("futoshiki");
    await shows(scoresOf("--kind futoshiki").slice(0, 24));
    await assertAccessible(page);
    await press(page, "Harder");
    await shows(scoresOf("--kind futoshiki").slice(24));

    await control(page, "Level").selectOption("hard");
    const least = scoresOf("--kind futoshiki --level hard")[4];
    await control(page, "Score from").fill(String(least));
    await page.keyboard.press("Tab");
    const selection = `--kind futoshiki --level hard --min-score ${least}`;
    await shows(scoresOf(selection));
    await control(page, "Format").selectOption("csv");
    assert.equal(String(await downloaded(page, "Export")), exported(`${selection} --format csv`));

    const bar = page.locator(".bar").first();
    const count = /: (\d+ puzzles?)/.exec(await bar.getAttribute("title"))[1];
    await bar.click();
    await page.getByRole("heading", { name: count, exact: true }).waitFor();
    await page.getByRole("button", { name: "Open puzzle 1:" }).click();
    await press(page, "Explain");
    await sees(page, "Step 1 of");
  });
}

test("a file that is no corpus is named, and left as it is", async (t) => {
  const { address, folder } = await startStudio(t);
  fs.writeFileSync(path.join(folder, "<i>notes.db"), "Some notes.\n".repeat(100));
  const page = await openPage(t, `${address}#corpus`);
  assert.match(await page.locator(".notice.bad").textContent(), /<i>notes\.db/);
  assert.deepEqual(fs.readdirSync(folder), ["<i>notes.db"]);
});
