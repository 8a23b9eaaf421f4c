// What survives a reload. It is stored data: a later version gets a key of its own, and reads this one.

import type { Pack } from "./protocol";
import { isPack } from "./share";

const PREFIX = "arithmaze.v1.";

export interface Attempt {
  /** The corridors taken, and then those that redo would take. */
  path: number[];
  made: number;
  solved: boolean;
}

/** Storage may be forbidden or full. The page then works as before, and forgets. */
function read(key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}")) as Record<string, unknown>;
  } catch {
    return {};
  }
}

function write(key: string, value: object): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // See `read`.
  }
}

function isIndex(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31;
}

export function loadAttempt(maze: string): Attempt {
  const { path, made, solved } = read(`maze.${maze}`);
  const whole = Array.isArray(path) && path.every(isIndex) && isIndex(made);
  return { path: whole ? path : [], made: whole ? made : 0, solved: solved === true };
}

export function saveAttempt(maze: string, attempt: Attempt): void {
  write(`maze.${maze}`, attempt);
}

/** A pack and a place in it: the one being played, or the one that a teacher last made. */
export function loadPlace(name: string): { pack: Pack; index: number } | null {
  const { pack, index } = read(`place.${name}`);
  return isPack(pack) ? { pack, index: isIndex(index) && index < pack.mazes.length ? index : 0 } : null;
}

export function savePlace(name: string, pack: Pack, index: number): void {
  write(`place.${name}`, { pack, index });
}

export function loadDraft(): string | null {
  const { text } = read("draft");
  return typeof text === "string" ? text : null;
}

export function saveDraft(text: string): void {
  write("draft", { text });
}
