// What this tab is showing. It is kept in the tab's history, so a reload finds it and another tab does not.

import { type Playlist, isPlaylist } from "./shelf";
import { fieldsOf } from "./store";

interface Tab {
  view: string | null;
  /** The ids of the open set and the open draft. */
  set: string | null;
  draft: string | null;
  /** The puzzle that is being played, and the player. */
  place: { player: string; playlist: Playlist; index: number } | null;
  /** The checksum of the last link that was opened. */
  link: string | null;
}

function read(state: unknown): Tab {
  const text = (value: unknown) => (typeof value === "string" ? value : null);
  const { view, set, draft, place, link } = fieldsOf(state);
  const { player, playlist, index } = fieldsOf(place);
  const isPlace = typeof player === "string" && isPlaylist(playlist) && typeof index === "number";
  return { view: text(view), set: text(set), draft: text(draft), place: isPlace ? { player, playlist, index } : null, link: text(link) };
}

export const tab: Readonly<Tab> = read(history.state);

export function remember(change: Partial<Tab>): void {
  Object.assign(tab, change);
  try {
    if (JSON.stringify(history.state) !== JSON.stringify(tab)) history.replaceState(tab, "");
  } catch {
    // Safari limits how often history may change. The next change stores this one too.
  }
}
