// Who the server answers, and what it will touch.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PROGRAM, gridsmith, scratch, startStudio } from "./harness.js";

const SUDOKU = "1.34\n3412\n2143\n43.1\n";

/** Unlike fetch, it sends its headers and its path just as they are. */
async function request(address, target, { body, headers } = {}) {
  const { port } = new URL(address);
  const method = body === undefined ? "GET" : "POST";
  const sent = http.request({ host: "127.0.0.1", port, path: target, method, headers }).end(body);
  const [response] = await once(sent, "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, text };
}

/** The last line of a call's answer. */
async function call(address, action, values) {
  const body = JSON.stringify(values);
  const { text } = await request(address, `${new URL(address).pathname}api/${action}`, { body });
  return JSON.parse(text.trim().split("\n").pop());
}

/** The seconds that a process has run for. */
function processorTime({ pid }) {
  const fields = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

test("it listens on loopback alone, with a new token each time", async (t) => {
  const [first, second] = [await startStudio(t), await startStudio(t)];
  assert.match(first.address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const { port, pathname } = new URL(first.address);
  assert.notEqual(pathname, new URL(second.address).pathname);
  const local = `0100007F:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
  assert.ok(fs.readFileSync("/proc/net/tcp", "utf8").includes(`${local} 00000000:0000 0A`));

  const taken = spawnSync(PROGRAM, ["studio", first.folder, "--port", port, "--no-browser"]);
  assert.equal(taken.status, 2);
  assert.match(String(taken.stderr), /cannot listen on port/);
  const missing = spawnSync(PROGRAM, ["studio", path.join(first.folder, "none"), "--no-browser"]);
  assert.match(String(missing.stderr), /is not a folder/);
});

test("it hands its address to the desktop's browser", async (t) => {
  const folder = scratch(t);
  fs.writeFileSync(path.join(folder, "xdg-open"), '#!/bin/sh\necho "opened $1" >&2\n', {
    mode: 0o755,
  });
  const server = spawn(PROGRAM, ["studio", folder, "--port", "0"], { env: { PATH: folder } });
  t.after(() => server.kill());
  const [address] = await once(server.stdout, "data");
  let log = "";
  while (!/opened|no browser/.test(log)) log += await once(server.stderr, "data");
  assert.ok(log.includes(`opened ${address}`), log);
});

test("it wants its token, its own Host and its own Origin", async (t) => {
  const { address } = await startStudio(t);
  const { pathname: root, port, origin } = new URL(address);
  const status = async (...args) => (await request(address, ...args)).status;
  assert.equal(await status(root), 200);
  assert.equal(await status(`${root}?from=mail`, { headers: { host: `localhost:${port}` } }), 200);
  assert.equal(await status(`${root}api/about`, { body: "{}", headers: { origin } }), 200);

  for (const target of ["/", "/studio/page/main.js", `/${"0".repeat(32)}/`, root.slice(0, -2)]) {
    assert.equal(await status(target), 403, target);
  }
  assert.equal(await status("/api/about", { body: "{}" }), 403);
  for (const headers of [
    { host: `example.org:${port}` },
    { host: `127.0.0.1.example.org:${port}` },
    { host: "127.0.0.1:1" },
    { origin: "http://example.org" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ]) {
    assert.equal(await status(root, { headers }), 403, JSON.stringify(headers));
    assert.equal(await status(`${root}api/about`, { body: "{}", headers }), 403);
  }
});

test("it refuses requests that are too large or make no sense, and goes on", async (t) => {
  const { address } = await startStudio(t);
  const read = `${new URL(address).pathname}api/read`;
  const body = " ".repeat(13 << 20);
  assert.equal((await request(address, read, { body })).status, 413);
  const headers = { "transfer-encoding": "chunked" };
  assert.equal((await request(address, read, { body, headers })).status, 413);
  assert.equal(
    (await request(address, "/", { headers: { long: "x".repeat(99_000) } })).status,
    400,
  );
  assert.equal((await request(address, read, { body: "[".repeat(1e5) })).status, 400);
  assert.equal((await request(address, read)).status, 404);
  assert.match((await call(address, "generate", { kind: "sudoku", count: 201 })).error, /200/);
  assert.ok((await call(address, "generate", { kind: ["sudoku"] })).error);
  assert.equal((await call(address, "about", {})).result.kinds[0].name, "futoshiki");
});

test("it touches no file outside its folder", async (t) => {
  const { address, folder } = await startStudio(t);
  const outside = (name) => path.join(folder, "..", name);
  gridsmith(folder, "generate sudoku --size 4 --seed 1 --corpus ../secret.db");
  fs.copyFileSync(outside("secret.db"), path.join(folder, "own.db"));
  fs.symlinkSync("../secret.db", path.join(folder, "link.db"));
  fs.symlinkSync("..", path.join(folder, "up"));
  fs.symlinkSync("../times.csv", path.join(folder, "times-sudoku.csv"));

  assert.deepEqual((await call(address, "corpora", {})).result, ["own.db"]);
  for (const action of ["corpus-scores", "corpus-page", "corpus-export"]) {
    assert.ok("result" in (await call(address, action, { corpus: "own.db" })));
    for (const corpus of ["../secret.db", outside("secret.db"), "link.db", "up/secret.db"]) {
      assert.match((await call(address, action, { corpus })).error, /outside/);
    }
  }
  assert.match((await call(address, "time", { puzzle: SUDOKU, seconds: 5 })).error, /outside/);
  assert.ok(!fs.existsSync(outside("times.csv")));
  const root = new URL(address).pathname;
  for (const target of ["own.db", "../secret.db"]) {
    assert.equal((await request(address, root + target)).status, 404);
  }
});

test("the calibration reads the times that had no help", async (t) => {
  const { address, folder } = await startStudio(t);
  const request = "generate hashi --size 7 --count 55 --seed 1 --format jsonl";
  for (const [number, line] of gridsmith(folder, request).trim().split("\n").entries()) {
    const { kind, rows, cols, islands, score } = JSON.parse(line);
    const puzzle = JSON.stringify({ kind, rows, cols, islands });
    const helped = number < 5;
    await call(address, "time", { puzzle, helped, seconds: helped ? 1 : Math.round(100 * score) });
  }
  const report = spawnSync(process.env.CALIBRATE, ["times-hashi.csv", "seconds"], { cwd: folder });
  assert.match(String(report.stdout), /50 of 55 puzzles/);
  assert.match(String(report.stdout), /shipped weights, all puzzles +1\.000/);
});

test("times go on beside a file that another program has reshaped", async (t) => {
  const { address, folder } = await startStudio(t);
  const keep = async () => (await call(address, "time", { puzzle: SUDOKU, seconds: 5 })).result;
  const file = path.join(folder, "times-sudoku.csv");
  assert.deepEqual([await keep(), await keep()], ["times-sudoku.csv", "times-sudoku.csv"]);
  const saved = fs.readFileSync(file, "utf8").replaceAll(",", ";");
  assert.equal(saved.trim().split("\n").length, 3);
  fs.writeFileSync(file, saved);
  assert.equal(await keep(), "times-sudoku-2.csv");
  assert.equal(fs.readFileSync(file, "utf8"), saved);
});

test("hanging up stops the work", async (t) => {
  const { address, server } = await startStudio(t);
  const hanging = new AbortController();
  const body = JSON.stringify({ kind: "sudoku", size: "16", level: "extreme", count: 200 });
  await fetch(`${address}api/generate`, { method: "POST", body, signal: hanging.signal });
  while (processorTime(server) < 0.3) await sleep(50);
  hanging.abort();
  const isBusy = async () => {
    const before = processorTime(server);
    await sleep(500);
    return processorTime(server) > before;
  };
  while (await isBusy()) assert.ok(processorTime(server) < 10, "the work goes on");
});
