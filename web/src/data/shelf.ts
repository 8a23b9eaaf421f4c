// The teacher's sets of puzzles.

import type { Order } from "../protocol";
import { type Change, Collection, fieldsOf, newId } from "./store";

export const MOST_PUZZLES = 1000;

/** Mazes under a title: what is played, linked to, or built into a pupils' page. */
export interface Playlist {
  /** The id of the set that it was taken from, if it was. */
  id?: string;
  title: string;
  mazes: string[];
}

export interface Puzzle {
  id: string;
  maze: string;
}

export interface PuzzleSet {
  id: string;
  title: string;
  puzzles: Puzzle[];
  /** What it was generated from, if it was. */
  order: Order | null;
}

export function isPlaylist(data: unknown): data is Playlist {
  const { id = "", title, mazes } = fieldsOf(data);
  if (typeof id !== "string" || typeof title !== "string" || !Array.isArray(mazes)) return false;
  return mazes.length > 0 && mazes.length <= MOST_PUZZLES && mazes.every((maze) => typeof maze === "string");
}

function isPuzzle(data: unknown): data is Puzzle {
  const { id, maze } = fieldsOf(data);
  return typeof id === "string" && typeof maze === "string";
}

export const sets = new Collection<PuzzleSet>("set", (id, { title, puzzles, order }) => {
  const isWhole = typeof title === "string" && Array.isArray(puzzles) && puzzles.length > 0 && puzzles.every(isPuzzle);
  return isWhole ? { id, title, puzzles, order: (order ?? null) as Order | null } : null;
});

/** Names that stand for a set: `open` for the one last shown, and a checksum for each link's. */
export const bookmarks = new Collection<{ id: string; set: string }>("bookmark", (id, { set }) => (typeof set === "string" ? { id, set } : null));

export function playlistOf({ id, title, puzzles }: PuzzleSet): Playlist {
  return { id, title, mazes: puzzles.map(({ maze }) => maze) };
}

export function sameMazes(a: Playlist, b: Playlist): boolean {
  return JSON.stringify(a.mazes) === JSON.stringify(b.mazes);
}

export function newPuzzle(maze: string): Puzzle {
  return { id: newId(), maze };
}

/** A title that no set has: the one that is wanted, or else that with a number after it. */
export function freeTitle(wanted: string): string {
  const taken = new Set(sets.all().map((set) => set.title));
  let title = wanted;
  for (let number = 2; taken.has(title); number += 1) title = `${wanted.replace(/ \(\d+\)$/, "")} (${number})`;
  return title;
}

/** Makes a new set, under a title of its own, and returns its id. */
export function addSet({ title, mazes }: Playlist, order: Order | null = null): string {
  const id = newId();
  sets.put({ id, title: freeTitle(title), puzzles: mazes.map(newPuzzle), order });
  return id;
}

/** The id of a set with exactly these mazes. One is made if there is none. */
export function findOrAddSet(playlist: Playlist): string {
  const matches = sets.all().filter((set) => sameMazes(playlistOf(set), playlist));
  return (matches.find(({ id }) => id === playlist.id) ?? matches[0])?.id ?? addSet(playlist);
}

/** Changes a set as it is stored now. A set that loses its last puzzle is deleted. */
export function changeSet(id: string, how: (set: PuzzleSet) => Partial<PuzzleSet>): Change {
  const stored = sets.get(id);
  if (!stored) throw new Error("That set has been deleted, perhaps in another tab.");
  const changed = { ...stored, ...how(stored) };
  if (changed.puzzles.length > MOST_PUZZLES) throw new Error(`A set holds at most ${MOST_PUZZLES} puzzles.`);
  return changed.puzzles.length > 0 ? sets.put(changed) : sets.delete(id);
}

/** Gives a puzzle another maze, unless the puzzle has changed since `old` was read. */
export function replacePuzzle(set: string, old: Puzzle, maze: string): Change {
  return changeSet(set, ({ puzzles }) => {
    const index = puzzles.findIndex((puzzle) => puzzle.id === old.id && puzzle.maze === old.maze);
    if (index < 0) throw new Error("That puzzle has been changed or removed meanwhile.");
    return { puzzles: puzzles.map((puzzle, at) => (at === index ? { id: old.id, maze } : puzzle)) };
  });
}
