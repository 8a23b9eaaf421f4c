// Which set this tab has open. Another tab may have another open.

import { type PuzzleSet, bookmarks, sets } from "./data/shelf";

let id: string | undefined;
const watchers: (() => void)[] = [];

export function openSet(): PuzzleSet | null {
  id ??= bookmarks.get("open")?.set ?? "";
  return sets.get(id);
}

export function chooseSet(set: string): void {
  id = set;
  bookmarks.put({ id: "open", set });
  for (const redraw of watchers) redraw();
}

/** Calls `redraw` now, and whenever a set changes or another is opened. */
export function watchOpenSet(redraw: () => void): void {
  watchers.push(redraw);
  sets.watch(redraw);
  redraw();
}
