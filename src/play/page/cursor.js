// Where the player is. The cursor stops on cells, or on the ends of variables that join two places.

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * How far `to` lies from `from` in a direction, and how far to the side of it.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} direction
 */
function bearing(from, to, [across, down]) {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  return {
    ahead: (x * across + y * down) / length,
    aside: Math.abs(x * down - y * across) / length,
  };
}

/**
 * The item of least cost, unless that is infinite.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} costOf
 */
function cheapest(items, costOf) {
  const costs = items.map(costOf);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? items[costs.indexOf(least)] : undefined;
}

export class Cursor {
  /** @param {Board} board */
  constructor({ variables }) {
    this.variables = variables;
    this.joins = variables.some((variable) => variable.joins);
    this.stops = variables.flatMap(({ points }, variable) =>
      points.map((point) => ({ point, variable })),
    );
    /** @type {Point | undefined} */
    this.point = undefined;
    /** @type {number | undefined} The one that keys write in. */
    this.variable = undefined;
  }

  /** Goes to the first place that can be written in, unless it is somewhere already. */
  begin() {
    if (this.point) return;
    this.rest(this.stops.find(({ variable }) => this.variables[variable].given === undefined));
  }

  /**
   * Stops that are in line come first, so that every one can be reached.
   * @param {Point} direction
   */
  move(direction) {
    const from = this.point;
    if (!from) return this.begin();
    const next = cheapest(this.stops, ({ point }) => {
      const { ahead, aside } = bearing(from, point, direction);
      if (ahead < 0.1) return Infinity;
      return aside < 0.1 ? ahead : 1000 + ahead + aside;
    });
    this.rest(next);
  }

  /**
   * Goes to the stop under a point, or to the nearest of those variables that join two.
   * @param {Point} touched
   * @param {number[]} under the variables whose areas hold it
   */
  touch(touched, under) {
    const stops = this.stops.filter(({ variable }) => this.joins || under.includes(variable));
    const nearest = cheapest(stops, ({ point }) => distance(point, touched));
    this.variable = undefined;
    this.rest(nearest);
    if (!nearest || !this.joins || distance(nearest.point, touched) < 0.36) return;
    this.variable = cheapest(under, (variable) => {
      const [from, to] = this.variables[variable].points;
      return bearing(from, touched, [to[0] - from[0], to[1] - from[1]]).aside;
    });
  }

  /**
   * Chooses the variable that leads from here in about this direction, if one does.
   * @param {Point} direction
   */
  reach(direction) {
    const from = this.point;
    if (!from) return;
    const leaving = this.stops.filter(({ point }) => distance(point, from) < 0.1);
    this.variable = cheapest(leaving, ({ variable }) => {
      const [first, second] = this.variables[variable].points;
      const { ahead, aside } = bearing(
        from,
        distance(first, from) < 0.1 ? second : first,
        direction,
      );
      return ahead > aside ? aside / ahead : Infinity;
    })?.variable;
  }

  /** @param {{point: Point, variable: number} | undefined} stop */
  rest(stop) {
    if (!stop) return;
    this.point = stop.point;
    this.variable = this.joins ? undefined : stop.variable;
  }
}
