// Plays a board to its end as people do, knowing nothing of its kind.

/** What the studio tells its player of a puzzle. */
export async function boardOf(address, puzzle) {
  const body = JSON.stringify({ puzzle });
  const answer = await (await fetch(`${address}api/board`, { method: "POST", body })).text();
  return JSON.parse(answer).result;
}

/** The variables that need an entry, each with the key that is right. */
export function movesOf({ variables, keys, solutions, untouched }) {
  return variables.flatMap((variable, index) => {
    const value = solutions[0][index];
    if (variable.given !== undefined || value === untouched) return [];
    return [{ ...variable, index, key: keys.findIndex((key) => key.value === value) }];
  });
}

/** Where a point of the board is in the window. */
export function onScreen(page, [x, y]) {
  return page.locator(".player .board").evaluate(
    (svg, point) => {
      svg.scrollIntoView({ block: "nearest" });
      const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
      return [x, y];
    },
    [x, y],
  );
}

/** What a variable shows. */
export function written(page, index) {
  return page.locator(".player .writing > g").nth(index);
}

/** On the way from a variable's first point to its second, and clear of any that cross it. */
function besideFirst({ points: [from, to], joins }) {
  if (!joins) return from;
  return from.map((start, axis) => start + 0.55 * Math.sign(to[axis] - start));
}

export async function byMouse(page, board, move) {
  if (!board.cycles) {
    await page.mouse.click(...(await onScreen(page, move.points[0])));
    return page.locator(".keypad button").nth(move.key).click();
  }
  for (let times = 0; times <= move.key; ++times) {
    await page.mouse.move(...(await onScreen(page, move.points[0])));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, move.points[move.joins ? 1 : 0])));
    await page.mouse.up();
  }
}

export async function byTouch(page, board, move) {
  for (let times = 0; times <= (board.cycles ? move.key : 0); ++times) {
    await page.touchscreen.tap(...(await onScreen(page, besideFirst(move))));
  }
  if (!board.cycles) await page.locator(".keypad button").nth(move.key).tap();
}

function arrowBetween(from, to) {
  if (from[0] === to[0]) return to[1] > from[1] ? "ArrowDown" : "ArrowUp";
  return to[0] > from[0] ? "ArrowRight" : "ArrowLeft";
}

/** The arrows that lead from one stop to another, each time to the next stop that is in line. */
function arrowsBetween({ variables }, start, goal) {
  const stops = variables.flatMap(({ points }) => points);
  const ways = new Map([[String(start), { point: start, arrows: [] }]]);
  for (const { point, arrows } of ways.values()) {
    const far = (stop) => Math.hypot(stop[0] - point[0], stop[1] - point[1]);
    const inLine = stops.filter((stop) => (stop[0] === point[0]) !== (stop[1] === point[1]));
    const taken = new Set();
    for (const stop of inLine.sort((one, other) => far(one) - far(other))) {
      const arrow = arrowBetween(point, stop);
      if (!taken.has(arrow) && !ways.has(String(stop))) {
        ways.set(String(stop), { point: stop, arrows: [...arrows, arrow] });
      }
      taken.add(arrow);
    }
  }
  return ways.get(String(goal)).arrows;
}

export async function byKeyboard(page, board, { points: [from, to], joins, key }) {
  const cursor = page.locator(".player .cursor");
  if (!(await cursor.getAttribute("transform"))) await page.keyboard.press("ArrowDown");
  const start = (await cursor.getAttribute("transform")).match(/[\d.]+/g).map(Number);
  const writing = board.cycles
    ? Array(key + 1).fill(joins ? `Shift+${arrowBetween(from, to)}` : "Space")
    : [...board.keys[key].name];
  for (const name of [...arrowsBetween(board, start, from), ...writing])
    await page.keyboard.press(name);
}
