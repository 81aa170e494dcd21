interface About {
  folder: string;
  kinds: { name: string; title: string }[];
  levels: string[];
}

/** What every view is given. */
interface Studio extends About {
  /** Each takes a line of JSON Lines, and goes to the view that shows it. */
  explain(record: string): void;
  play(record: string): void;
}

/** It is made when it is first shown, and then kept, so that its work goes on behind the others. */
interface View {
  element: HTMLElement;
  onShow?(): void;
}

interface Card {
  /** A line of JSON Lines. */
  record: string;
  rows: number;
  cols: number;
  /** In SVG. */
  picture: string;
}

interface ScoreCount {
  kind: string;
  size: string;
  level: string;
  score: number;
  puzzles: number;
}
