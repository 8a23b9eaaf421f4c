// The named sets that have been made, written or opened from links.

import { loadPlace } from "./progress";
import type { Order, Pack } from "./protocol";
import { isPack, same } from "./share";
import { keysFrom, newKey, read, write } from "./storage";

export interface Shelved extends Pack {
  key: string;
  /** What it was made from, if it was made. */
  order: Order | null;
}

export function loadSet(key: string): Shelved | null {
  const stored = read(key);
  const order = (stored.order ?? null) as Order | null;
  return isPack(stored) ? { key, title: stored.title, mazes: stored.mazes, order } : null;
}

/** The newest first. */
export function allSets(): Shelved[] {
  return keysFrom("set.").sort().reverse().flatMap((key) => loadSet(key) ?? []);
}

export function saveSet({ key, title, mazes, order }: Shelved): Shelved {
  write(key, { title, mazes, order });
  dispatchEvent(new Event("shelf"));
  return { key, title, mazes, order };
}

export function deleteSet(key: string): void {
  write(key, null);
  dispatchEvent(new Event("shelf"));
}

/** Adds a pack under a title of its own, unless the shelf has those puzzles already. */
export function shelve(pack: Pack, order: Order | null = null): Shelved {
  const sets = allSets();
  let title = pack.title;
  for (let number = 2; sets.some((set) => set.title === title); number += 1) title = `${pack.title} (${number})`;
  return sets.find((set) => same(set, pack)) ?? saveSet({ key: newKey("set."), title, mazes: pack.mazes, order });
}

/** The set that the teacher's view shows. */
export function openSet(): Shelved | null {
  const { key } = read("teaching");
  return typeof key === "string" ? loadSet(key) : null;
}

export function rememberOpenSet({ key }: Shelved): void {
  write("teaching", { key });
}

/** A page with no shelf kept one made set, and the pack being played. Each goes on the shelf once. */
export function shelveEarlierWork(offered: Pack[]): void {
  const [made, played, done] = [loadPlace("made")?.pack, loadPlace("play")?.pack, read("shelved")];
  const isKnown = (pack: Pack) => offered.some((other) => other.title === pack.title);
  if (played && !("made" in done) && !isKnown(played)) shelve(played);
  if (made && done.made !== JSON.stringify(made)) rememberOpenSet(shelve(made));
  if (done.made !== JSON.stringify(made ?? null)) write("shelved", { made: JSON.stringify(made ?? null) });
}
