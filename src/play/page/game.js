// What a player has written, its history and the clock. The browser keeps all of it.

import { NO_KEY } from "./board.js";
import { recall, remember } from "./dom.js";

/** @typedef {[variable: number, entry: number, marks: number]} Writing */

/**
 * @typedef {object} Progress
 * @property {number[]} entries
 * @property {number[]} marks
 * @property {Writing[][]} undos
 * @property {Writing[][]} redos
 * @property {number} seconds
 * @property {boolean} helped by a check, a hint, or having seen the solution
 * @property {boolean} timed the solve has been reported
 * @property {number} [stamp] differs from one saving to the next
 */

// So much fits in what a browser keeps for a site.
const MOST_UNDOS = 1000;
const MOST_GAMES = 100;

/** @param {string} name */
function noteAsLatest(name) {
  const names = [...new Set([name, ...(recall("games") ?? [])])];
  for (const oldest of names.splice(MOST_GAMES)) remember(oldest, null);
  remember("games", names);
}

/**
 * Whether an entry says all that `key` does, as two bridges say that there is one.
 * @param {Board} board
 * @param {number} entry
 * @param {number} key
 */
export function covers({ keys }, entry, key) {
  return entry !== NO_KEY && (keys[entry].allowed & ~keys[key].allowed) === 0;
}

/** @param {Board} board */
export function givenEntries(board) {
  return board.variables.map(({ given }) => given ?? NO_KEY);
}

export class Game {
  /**
   * @param {Board} board it has one solution
   * @param {string} player whose progress this is, where several share a browser
   */
  constructor(board, player = "") {
    this.board = board;
    this.name = this.nameFor(player);
    /** @type {Progress} */
    this.progress = recall(this.name) ?? this.beginning();
    this.onChange = () => {};
    noteAsLatest(this.name);
  }

  /** @param {string} player */
  nameFor(player) {
    const { puzzle, variables } = this.board;
    const begun = variables.flatMap(({ written }, index) =>
      written === undefined ? [] : [index, written],
    );
    return `game ${player.toLowerCase()} ${puzzle} ${begun}`;
  }

  /**
   * @param {string} player
   * @param {boolean} inherits the game as it stands, unless they have one of their own
   */
  handTo(player, inherits) {
    this.name = this.nameFor(player);
    this.progress = recall(this.name) ?? (inherits ? this.progress : this.beginning());
    noteAsLatest(this.name);
    this.changed();
  }

  /** @returns {Progress} */
  beginning() {
    const { variables } = this.board;
    return {
      entries: variables.map(({ given, written }) => given ?? written ?? NO_KEY),
      marks: variables.map(() => 0),
      undos: [],
      redos: [],
      seconds: 0,
      helped: variables.some(({ written }) => written !== undefined),
      timed: false,
    };
  }

  /** Takes up what has been played in another window. */
  catchUp() {
    /** @type {Progress | null} */
    const kept = recall(this.name);
    const { entries, marks, stamp } = this.progress;
    if (!kept || kept.stamp === stamp) return;
    this.progress = kept;
    if (String([entries, marks]) !== String([kept.entries, kept.marks])) this.onChange();
  }

  /** @param {number} seconds */
  addTime(seconds) {
    this.catchUp();
    if (this.isSolved()) return;
    this.progress.seconds += seconds;
    this.save();
  }

  save() {
    this.progress.stamp = Math.random();
    remember(this.name, this.progress);
  }

  noteHelp() {
    this.catchUp();
    if (this.isSolved()) return;
    this.progress.helped = true;
    this.save();
  }

  isSolved() {
    const { keys, untouched, solutions } = this.board;
    return this.progress.entries.every(
      (key, variable) => (key === NO_KEY ? untouched : keys[key].value) === solutions[0][variable],
    );
  }

  isFull() {
    return !this.progress.entries.includes(NO_KEY);
  }

  /** The variables whose entries rule out their true values. */
  mistakes() {
    const { keys, solutions } = this.board;
    return this.progress.entries.flatMap((key, variable) =>
      key === NO_KEY || keys[key].allowed & (1 << solutions[0][variable]) ? [] : [variable],
    );
  }

  /**
   * What pressing a key makes of a variable. Pressing it again takes it away, and NO_KEY erases.
   * @param {number} variable
   * @param {number} key
   * @param {boolean} inPencil
   * @returns {Writing}
   */
  pressed(variable, key, inPencil) {
    const entry = this.progress.entries[variable];
    const marks = this.progress.marks[variable];
    // A digit's pencil marks come back when it is erased.
    const kept = this.board.cycles ? 0 : marks;
    if (key === NO_KEY) return [variable, NO_KEY, entry === NO_KEY ? 0 : kept];
    if (!inPencil) return [variable, key === entry ? NO_KEY : key, kept];
    const isShown = entry === NO_KEY && (marks & (1 << key)) !== 0;
    return [variable, NO_KEY, isShown ? marks ^ (1 << key) : kept | (1 << key)];
  }

  /**
   * The key after the one that a variable shows, and NO_KEY after the last.
   * @param {number} variable
   * @param {boolean} inPencil
   */
  nextKey(variable, inPencil) {
    const { entries, marks } = this.progress;
    const next = inPencil ? 32 - Math.clz32(marks[variable]) : entries[variable] + 1;
    return next < this.board.keys.length ? next : NO_KEY;
  }

  /**
   * @param {Writing[]} writings
   * @param {boolean} continues the last change, so that one undo takes back both
   * @returns {boolean} whether anything changed
   */
  change(writings, continues = false) {
    this.catchUp();
    const { entries, marks, undos } = this.progress;
    const news = writings.filter(
      ([variable, entry, pencilled]) =>
        this.board.variables[variable].given === undefined &&
        (entry !== entries[variable] || pencilled !== marks[variable]),
    );
    if (news.length === 0 || this.isSolved()) return false;
    const earlier = (continues && undos.pop()) || [];
    undos.push([...this.write(news), ...earlier]);
    undos.splice(0, undos.length - MOST_UNDOS);
    this.progress.redos = [];
    this.changed();
    return true;
  }

  undo() {
    this.catchUp();
    this.travel(this.progress.undos, this.progress.redos);
  }

  redo() {
    this.catchUp();
    this.travel(this.progress.redos, this.progress.undos);
  }

  /** Before the end this is a change like any other, and the clock runs on. */
  restart() {
    this.catchUp();
    const start = this.beginning();
    if (!this.isSolved()) {
      this.change(start.entries.map((entry, variable) => [variable, entry, 0]));
      return;
    }
    this.progress = { ...start, helped: true };
    this.changed();
  }

  /**
   * @param {Writing[][]} from
   * @param {Writing[][]} to
   */
  travel(from, to) {
    const writings = !this.isSolved() && from.pop();
    if (!writings) return;
    to.push(this.write(writings));
    this.changed();
  }

  /**
   * @param {Writing[]} writings
   * @returns {Writing[]} those that take them back
   */
  write(writings) {
    const { entries, marks } = this.progress;
    /** @type {Writing[]} */
    const before = [];
    for (const [variable, entry, pencilled] of writings) {
      before.unshift([variable, entries[variable], marks[variable]]);
      entries[variable] = entry;
      marks[variable] = pencilled;
    }
    return before;
  }

  changed() {
    this.save();
    this.onChange();
  }
}
