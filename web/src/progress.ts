// How far a player has got.

import type { Pack } from "./protocol";
import { isPack } from "./share";
import { read, write } from "./storage";

export interface Attempt {
  /** The corridors taken, and then those that redo would take. */
  path: number[];
  made: number;
  solved: boolean;
  /** The walk that has earned most stars, which a restart does not lose. */
  won?: { path: number[]; stars: number };
}

/** What sets one pupil's work apart from another's. It is empty for the first. */
let player = "";

export function setPlayer(key: string): void {
  player = key;
}

function isIndex(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31;
}

function isPath(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(isIndex);
}

export function loadAttempt(maze: string): Attempt {
  const { path, made, solved, won } = read(`${player}maze.${maze}`);
  const whole = isPath(path) && isIndex(made);
  const best = Object(won) as Record<string, unknown>;
  const attempt = { path: whole ? path : [], made: whole ? made : 0, solved: solved === true };
  return isPath(best.path) && isIndex(best.stars) ? { ...attempt, won: { path: best.path, stars: best.stars } } : attempt;
}

/** It keeps any better win that is stored, as another tab's may be. */
export function saveAttempt(maze: string, path: number[], made: number, stars: number): void {
  const { solved, won } = loadAttempt(maze);
  const isBetter = stars > 0 && stars >= (won?.stars ?? 0);
  write(`${player}maze.${maze}`, { path, made, solved: solved || stars > 0, won: isBetter ? { path: path.slice(0, made), stars } : won });
}

/** A pack and a place in it. */
export function loadPlace(name: string): { pack: Pack; index: number } | null {
  const { pack, index } = read(`place.${name}`);
  return isPack(pack) ? { pack, index: isIndex(index) && index < pack.mazes.length ? index : 0 } : null;
}

export function savePlace(name: string, { title, mazes }: Pack, index: number): void {
  write(`place.${name}`, { pack: { title, mazes }, index });
}
