// Copies what releases stored under `arithmaze.v1.` into today's records.
//
// The old keys are never changed, because a pupils' page that an earlier release saved holds that
// release's code, and goes on using them.

import type { Order } from "../protocol";
import { drafts } from "./drafts";
import { OWNER, type Pupil, attemptOf, attempts, pageId, places, pupils } from "./progress";
import { type Playlist, bookmarks, isPlaylist, playlistOf, sameMazes, sets } from "./shelf";
import { Collection, type Fields, checksum, fieldsOf, hasUnsaved, keysAfter, parse, readText } from "./store";

const OLD = "arithmaze.v1.";

/** The checksums of the old sets and drafts that have been copied, so that a deleted one stays deleted. */
const copied = new Collection<{ id: string }>("copied", (id) => ({ id }));

function old(key: string): Fields {
  return parse(readText(OLD + key));
}

/** Runs `copy` once for each value that an old key has had. */
function once(key: string, value: unknown, copy: () => void): void {
  const id = checksum(JSON.stringify([key, value]));
  if (copied.get(id)) return;
  copy();
  if (!hasUnsaved()) copied.put({ id });
}

function copySet(id: string, { title, mazes }: Playlist, order: unknown = null): string {
  const puzzles = mazes.map((maze, index) => ({ id: String(index), maze }));
  return sets.adopt({ id, title, puzzles, order: order as Order | null });
}

/** Work that is already here stays, and gains only a win that it lacks. */
function copyAttempt(key: string, player: string, maze: string): void {
  const fields = old(key);
  const own = attemptOf(player, maze);
  const earlier = attempts.check(own.id, { ...fields, won: fieldsOf(fields.won).path });
  if (!earlier || !("path" in fields)) return;
  // The first release kept no winning walk apart from the current one.
  const won = earlier.won ?? (earlier.solved ? earlier.path.slice(0, earlier.made) : null);
  if (!attempts.get(own.id)) attempts.put({ ...earlier, won });
  else if (earlier.solved && !own.won) attempts.put({ ...own, solved: true, won });
}

function copyPlace(key: string, player: string): void {
  const { pack, index } = old(key);
  const place = places.check(player, { playlist: player === OWNER ? pack : null, index });
  if (place && isPlaylist(pack) && !places.get(player)) places.put(place);
}

/** `offered` are the page's own playlists, which do not belong on the shelf. */
export function migrateOwner(offered: Playlist[]): void {
  for (const id of keysAfter(`${OLD}set.`)) {
    const set = old(`set.${id}`);
    const { order } = set;
    if (isPlaylist(set)) once(`set.${id}`, set, () => copySet(id, set, order));
  }
  for (const rest of keysAfter(`${OLD}draft`)) {
    const draft = drafts.check(rest.slice(1) || "0", old(`draft${rest}`));
    if (draft) once(`draft${rest}`, draft, () => drafts.adopt(draft));
  }
  for (const maze of keysAfter(`${OLD}maze.`)) copyAttempt(`maze.${maze}`, OWNER, maze);
  copyPlace("place.play", OWNER);
  const { key } = old("teaching");
  if (typeof key === "string" && !bookmarks.get("open")) bookmarks.put({ id: "open", set: key.slice("set.".length) });

  // The first release had no shelf. It kept the last set that was made, and the playlist being
  // played. Under `shelved`, the second release noted that it had put those on its shelf.
  const { made: shelved } = old("shelved");
  const shelve = (id: string, playlist: Playlist) => sets.all().find((set) => sameMazes(playlistOf(set), playlist))?.id ?? copySet(id, playlist);
  const played = old("place.play").pack;
  if (isPlaylist(played) && shelved === undefined && !offered.some(({ title }) => title === played.title)) {
    once("place.play", played, () => shelve("0", played));
  }
  const made = old("place.made").pack;
  if (isPlaylist(made) && shelved !== JSON.stringify(made)) {
    once("place.made", made, () => bookmarks.put({ id: "open", set: shelve("1", made) }));
  }
}

/** Copies the pupils who have worked on a page. The first time, it returns the one who was at it last. */
export function migratePupils(playlist: Playlist): Pupil | undefined {
  const page = pageId(playlist);
  const placeKey = `place.pupil.${playlist.title}`;
  const { pack } = old(placeKey);
  if (!isPlaylist(pack)) return undefined;
  // The keys of a pupil's work began with `pupil.ID.`, and those of the first pupil's with nothing.
  // Only the last pupil's name was kept.
  const { key: lastPrefix = "", name: lastName } = old(`who.${playlist.title}`);
  const prefixes = new Set(["", ...keysAfter(`${OLD}pupil.`).map((rest) => `pupil.${rest.split(".")[0] ?? ""}.`), String(lastPrefix)]);
  let seated;
  for (const prefix of prefixes) {
    const isLast = prefix === lastPrefix;
    const hasWork = playlist.mazes.some((maze) => attempts.check("", old(`${prefix}maze.${maze}`))?.path.length);
    if (!hasWork && !(isLast && sameMazes(pack, playlist))) continue;
    const pupil = { id: `0${checksum(page + prefix)}`, page, title: playlist.title, name: isLast && typeof lastName === "string" ? lastName : "" };
    for (const maze of playlist.mazes) copyAttempt(`${prefix}maze.${maze}`, pupil.id, maze);
    if (pupils.get(pupil.id)) continue;
    pupils.put(pupil);
    if (!isLast) continue;
    copyPlace(placeKey, pupil.id);
    seated = pupil;
  }
  return seated;
}
