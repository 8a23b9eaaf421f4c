// What the page asks the Rust in `engine/`, and what it answers. Numbers of the game are text.

export interface Pack {
  title: string;
  mazes: string[];
}

export interface Description {
  title: string | null;
  task: string;
  rules: string[];
  hasCosts: boolean;
  /** SVG, unless the board is too tangled to draw. */
  picture: string | null;
  /** The same on end, if it may be. */
  upright: string | null;
  isTiled: boolean;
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
}

/** What the best solution takes. Only the engine looks inside. */
export type Best = object;

/** Where the legal part of a path has got to, and why the next move of it is not legal. */
export interface Walk {
  start: string;
  trail: { operation: string; value: string }[];
  value: string;
  cost: string;
  room: number;
  place: string | null;
  doors: Door[];
  spentCorridors: number[];
  spentRooms: number[];
  win: Win | null;
  /** What it still needs, if it has the target and has not won. */
  missing: string | null;
  refusal: string | null;
}

export type Verdict =
  | { verdict: "solved"; summary: string; par: string; best: Best; line: string | null }
  | { verdict: "impossible" | "unknown"; reason: string };

export interface Inspection {
  problems: { from: number; to: number; severity: "error" | "warning"; message: string }[];
  maze: { text: string; file: string; title: string | null; picture: string | null } | null;
}

export interface Order {
  age: number;
  signs: string[];
  shape: string | null;
  largest: boolean;
  harder: number;
}

export interface Mark {
  outcome: "shortest" | "legal" | "unclear" | "illegal" | "unreadable";
  comment: string;
}

export type Marks = { columns: string[] } & ({ doubt: string } | { rows: { name: string; marks: Mark[]; total: number }[]; notes: string[]; csv: string });

export interface Protocol {
  packs: { asks: object; gets: Pack[] };
  describe: { asks: { maze: string }; gets: Description };
  walk: { asks: { maze: string; path: number[]; best: Best | null }; gets: Walk };
  hint: { asks: { maze: string; path: number[] }; gets: number[] | null };
  solve: { asks: { maze: string }; gets: Verdict };
  difficulty: { asks: { maze: string }; gets: number | null };
  rust: { asks: { maze: string }; gets: string };
  handIn: { asks: { name: string; attempts: { maze: string; path: number[] }[] }; gets: string };
  decode: { asks: { name: string; bytes: number[] }; gets: string };
  inspect: { asks: { maze: string }; gets: Inspection };
  signs: { asks: { age: number }; gets: string[] };
  generate: { asks: Order & { count: number; seed: number; beside: string[] }; gets: string[] };
  worksheet: { asks: Pack & { paper: string; options: string[] }; gets: string };
  mark: { asks: { mazes: string[]; class: string; nameColumn: number | null; answerColumn: number | null }; gets: Marks };
}

/** A worker first gets the engine's bytes, and then requests, which it answers in order. */
export type ToWorker = { engine: ArrayBuffer } | { request: string };
export type FromWorker = { progress: string } | { reply: string };
