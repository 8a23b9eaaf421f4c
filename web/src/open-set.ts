// Which set this tab has open. Another tab may have another open.

import { type PuzzleSet, bookmarks, sets } from "./data/shelf";
import { remember, tab } from "./data/tab";

const watchers: (() => void)[] = [];

export function openSet(): PuzzleSet | null {
  if (tab.set === null) remember({ set: bookmarks.get("open")?.set ?? "" });
  return sets.get(tab.set ?? "");
}

export function chooseSet(set: string): void {
  remember({ set });
  bookmarks.put({ id: "open", set });
  for (const redraw of watchers) redraw();
}

/** Calls `redraw` now, and whenever a set changes or another is opened. */
export function watchOpenSet(redraw: () => void): void {
  watchers.push(redraw);
  sets.watch(redraw);
  redraw();
}
