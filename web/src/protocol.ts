// What the page asks the Rust in `engine/`, and what it answers. Numbers of the game are text.

export interface Description {
  title: string | null;
  task: string;
  rules: string[];
  /** There are none unless the maze has several numbers. */
  numberNames: string[];
  hasCosts: boolean;
  /** SVG, unless the board is too tangled to draw. */
  picture: string | null;
  /** The same on end, if it may be. */
  upright: string | null;
  isTiled: boolean;
  /** The most corridors that one room has. */
  mostDoors: number;
}

export interface Door {
  corridor: number;
  operation: string;
  notes: string[];
  to: number;
  /** `to B`, or on tiles `right`. */
  way: string | null;
  legal: boolean;
}

export interface Win {
  stars: number;
  title: string;
  text: string;
  isOver: boolean;
  isSolved: boolean;
}

/** What the best solution takes. The engine adds fields that only it reads. */
export interface Best {
  /** Under `prefer`, the value that it ends on. */
  total: string | null;
}

/** A walk, and the best one that its player has won with before. */
export interface Played {
  maze: string;
  path: number[];
  won?: number[] | null;
  /** How many of its moves were hinted. */
  hints?: number;
  best?: Best | null;
}

/** Where the legal part of a path has got to, and why the next move of it is not legal. */
export interface Walk {
  start: string;
  trail: { operation: string; value: string }[];
  value: string;
  cost: string;
  room: number;
  place: string | null;
  /** Whether it has yet to step onto the tiles. */
  isOutside: boolean;
  doors: Door[];
  spentCorridors: number[];
  spentRooms: number[];
  win: Win | null;
  /** Whether it wins, and is better than the player's earlier win. */
  isBestWin: boolean;
  /** What it still needs, if it has the target and has not won. */
  missing: string | null;
  refusal: string | null;
}

export type Verdict =
  | { verdict: "solved"; summary: string; par: string; best: Best; line: string | null }
  | { verdict: "impossible" | "unknown"; reason: string };

export interface Inspection {
  problem: { from: number; to: number; message: string } | null;
  maze: { kind: "plain" | "wide" | "table"; text: string; title: string | null; picture: string | null } | null;
}

export interface Order {
  age: number;
  signs: string[];
  shape: string | null;
  largest: boolean;
  harder: number;
}

export interface Mark {
  outcome: "shortest" | "legal" | "unclear" | "illegal" | "unreadable" | "no answer";
  isRight: boolean;
  /** Under `prefer`, the pupil's total and the best one. */
  totals: { own: string; best: string } | null;
  comment: string;
}

/** Columns are counted from 1. */
export interface Markbook {
  rows: { name: string; marks: Mark[]; points: number }[];
  nameColumns: number[];
  answerColumns: number[];
  notes: string[];
  csv: string;
}

/** A question about columns is answered from `columns`. */
export type Marks = { columns: string[] } & (Markbook | { doubt: string; question: "headings" | "unnamedLines" | null });

/** What a teacher has said about a sheet. Columns and lines are counted from 1, and line 0 means no headings. */
export interface Choices {
  nameColumn: number | null;
  answerColumns: number[];
  headingLine: number | null;
  unnamedLines: "join" | "pupil" | null;
}

export interface Protocol {
  playlists: { asks: object; gets: { title: string; mazes: string[] }[] };
  describe: { asks: { maze: string }; gets: Description };
  walk: { asks: Played; gets: Walk };
  hint: { asks: { maze: string; path: number[] }; gets: number[] | null };
  solve: { asks: { maze: string }; gets: Verdict };
  solveTable: { asks: { table: string }; gets: { summary: string; isSettled: boolean; lines: string[]; unsolved: string[] } };
  difficulty: { asks: { maze: string }; gets: number | null };
  rust: { asks: { maze: string }; gets: string };
  handIn: { asks: { name: string; attempts: Played[] }; gets: string };
  decode: { asks: { name: string; bytes: number[] }; gets: string };
  asFile: { asks: { maze: string }; gets: string };
  inspect: { asks: { maze: string }; gets: Inspection };
  signs: { asks: { age: number }; gets: string[] };
  generate: { asks: { order: Order; count: number; seed: number }; gets: string[] };
  replace: { asks: { maze: string; order: Order | null; beside: string[]; seed: number }; gets: string | null };
  worksheet: { asks: { title: string; mazes: string[]; paper: string; options: string[] }; gets: string };
  /** `puzzle` is the index of the one puzzle to mark, or null for the whole set. */
  mark: { asks: { mazes: string[]; sources: { name: string; text: string }[]; puzzle: number | null } & Choices; gets: Marks };
}

/** A worker first gets the engine's bytes, and then requests, which it answers in order. */
export type ToWorker = { engine: ArrayBuffer } | { request: string };
export type FromWorker = { progress: string } | { reply: string };
