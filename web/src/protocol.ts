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
}

export interface Door {
  corridor: number;
  operation: string;
  notes: string[];
  to: number;
  toName: string | null;
  legal: boolean;
}

/** Where the legal part of a path has got to, and why the next move of it is not legal. */
export interface Walk {
  start: string;
  trail: { corridor: number; operation: string; value: string }[];
  value: string;
  cost: string;
  room: number;
  roomName: string | null;
  doors: Door[];
  won: boolean;
  refusal: string | null;
}

export type Verdict =
  | { verdict: "solved"; summary: string; par: string; length: number; cost: string; difficulty: number | null; line: string | null }
  | { verdict: "impossible" | "unknown"; reason: string };

export interface Inspection {
  problems: { from: number; to: number; severity: "error" | "warning"; message: string }[];
  maze: { text: string; call: string; picture: string | null } | null;
}

export interface Marks {
  marks: { name: string; outcome: "shortest" | "legal" | "illegal" | "unreadable"; comment: string }[];
  csv: string;
}

export interface Protocol {
  packs: { asks: object; gets: Pack[] };
  describe: { asks: { maze: string; upright: boolean }; gets: Description };
  walk: { asks: { maze: string; path: number[] }; gets: Walk };
  hint: { asks: { maze: string; path: number[] }; gets: number[] | null };
  solve: { asks: { maze: string }; gets: Verdict };
  decode: { asks: { name: string; bytes: number[] }; gets: string };
  inspect: { asks: { maze: string }; gets: Inspection };
  signs: { asks: { age: number }; gets: string[] };
  generate: { asks: { age: number; signs: string[]; shape: string | null; count: number; seed: number }; gets: string[] };
  worksheet: { asks: Pack & { paper: string; options: string[] }; gets: string };
  mark: { asks: { maze: string; class: string }; gets: Marks };
}

/** A worker first gets the engine's bytes, and then requests, which it answers in order. */
export type ToWorker = { engine: ArrayBuffer } | { request: string };
export type FromWorker = { progress: string } | { reply: string };
