// The JSON of gridsmith/play.h. Lengths are in cells. A variable is what a player fills in: a
// cell, a tile, a pair of islands. Variables, keys and looks go by their places in their lists.

type Point = [x: number, y: number];
type Mark =
  | [classes: string, path: string]
  | [classes: string, text: string, x: number, y: number, size: number];

interface Key {
  name: string;
  value: number;
  /** A bit for each value that a variable with this entry may end with. */
  allowed: number;
}

interface Variable {
  name: string;
  look: number;
  /** The middles of its cells, or its two ends if it `joins`. */
  points: Point[];
  joins?: true;
  /** The key that a clue has put there, or that a player had before the puzzle was read. */
  given?: number;
  written?: number;
}

/** Drawn from a variable's first point. The two lists go by key. */
interface Look {
  area: Mark[];
  ink: Mark[][];
  pencil: Mark[][];
}

interface Board {
  /** The clues alone, as a line of JSON Lines. */
  puzzle: string;
  kind: string;
  size: string;
  rules: string;
  title?: string;
  level?: string;
  score?: number;
  extent: Point;
  /** The y of each row and the x of each column. */
  rulers: [number[], number[]];
  /** The clues' drawing, below and above what a player writes. */
  ground: Mark[];
  figure: Mark[];
  keys: Key[];
  /** A touch takes the next key in turn. */
  cycles: boolean;
  /** The value of a variable without an entry, or -1 if each needs one. */
  untouched: number;
  variables: Variable[];
  looks: Look[];
  /** Up to two, each a value for every variable. */
  solutions: number[][];
  diagnosis: string;
}

interface Step {
  technique: string;
  level: string;
  text: string;
  uses: number[];
  targets: number[];
  /** A variable, and a bit for each key that it loses. */
  removes: [number, number][];
  /** A variable, and its entry's key. */
  writes: [number, number][];
}

interface Walk {
  /** A variable, and a bit for each key that it may take at the start. */
  open: [number, number][];
  steps: Step[];
}

interface Hint extends Walk {
  where: string;
  technique: string;
}
