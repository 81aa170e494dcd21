// A studio in a folder of its own, and Chromium to use it with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

const require = createRequire(new URL("../../tools/page/", import.meta.url));
const { chromium } = require("playwright-core");

export const PROGRAM = process.env.GRIDSMITH_PROGRAM;
export const LAPTOP = { viewport: { width: 1366, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let launched;
after(async () => (await launched)?.close());

function browser() {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find((file) => fs.existsSync(file));
  assert.ok(executablePath, "chromium is not on the PATH");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return (launched ??= chromium.launch({ executablePath, args }));
}

/** An empty folder that goes when the test ends. Its parent is the test's own too. */
export function scratch(test) {
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "gridsmith-")));
  test.after(() => fs.rmSync(parent, { recursive: true, force: true }));
  fs.mkdirSync(path.join(parent, "books"));
  return path.join(parent, "books");
}

/** The program's standard output. */
export function gridsmith(folder, words, input = "") {
  const args = Array.isArray(words) ? words : words.split(" ");
  return execFileSync(PROGRAM, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
}

/** Serves a folder until the test ends. */
export async function startStudio(test, folder = scratch(test)) {
  const server = spawn(PROGRAM, ["studio", folder, "--port", "0", "--no-browser"]);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  server.on("exit", () => assert.ok(server.killed, `the studio ended: ${log}`));
  test.after(() => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  return { folder, address, server };
}

/** A fault in the page's code, or a request to anywhere else, fails the test. */
export async function openPage(test, address, device = LAPTOP) {
  const context = await (await browser()).newContext(device);
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const faults = [];
  const home = address.slice(0, address.lastIndexOf("/"));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(`asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** The control with this label in the view that is shown. */
export function control(page, label) {
  return page.getByLabel(label, { exact: true }).locator("visible=true");
}

export function sees(page, text) {
  return page.getByText(text).locator("visible=true").first().waitFor();
}

/** The bytes of the file that pressing a button gives. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return fs.readFileSync(await download.path());
}

/** axe finds nothing serious, and nothing is wider than the window. */
export async function assertAccessible(page) {
  await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(" | ")}`);
  assert.deepEqual(serious, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}
