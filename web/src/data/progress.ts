// The players, and how far each has got.

import { type Playlist, isPlaylist } from "./shelf";
import { Collection, checksum, fieldsOf, newId } from "./store";

/** The player on the full page. On a pupils' page, a player is a pupil's id. */
export const OWNER = "owner";

export interface Pupil {
  id: string;
  /** The id of the pupils' page that they work on. */
  page: string;
  /** That page's title, which tells two classes apart. It is null if an earlier release made the record. */
  title: string | null;
  /** It is empty if an earlier release kept their work without a name. */
  name: string;
}

/** One player's work on one maze. */
export interface Attempt {
  id: string;
  /** The corridors taken, and then those that redo would take. */
  path: number[];
  made: number;
  /** The places in `path` of the moves that were hinted. */
  hinted: number[];
  /** The last hint: the number of moves that had been made, and the corridor that it pointed to. */
  hint: { made: number; corridor: number } | null;
  solved: boolean;
  /** The best walk that has won, which a restart does not lose. */
  won: number[] | null;
}

/** Which puzzle a player is on. The id is the player's. A pupil's playlist is their page's. */
export interface Place {
  id: string;
  playlist: Playlist | null;
  index: number;
}

function isIndex(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31;
}

function isPath(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(isIndex);
}

function asHint(value: unknown): Attempt["hint"] {
  const { made, corridor } = fieldsOf(value);
  return isIndex(made) && isIndex(corridor) ? { made, corridor } : null;
}

export const pupils = new Collection<Pupil>("pupil", (id, { page, title, name }) =>
  typeof page === "string" && typeof name === "string" ? { id, page, title: typeof title === "string" ? title : null, name } : null,
);

export const attempts = new Collection<Attempt>("attempt", (id, { path, made, hinted, hint, solved, won }) => ({
  id,
  ...(isPath(path) && isIndex(made) ? { path, made } : { path: [], made: 0 }),
  hinted: isPath(hinted) ? hinted : [],
  hint: asHint(hint),
  solved: solved === true,
  won: isPath(won) ? won : null,
}));

export const places = new Collection<Place>("place", (id, { playlist, index }) => ({
  id,
  playlist: isPlaylist(playlist) ? playlist : null,
  index: isIndex(index) ? index : 0,
}));

/** A path means something only on the text that it was walked on, so that text is part of the id. */
export function attemptOf(player: string, maze: string): Attempt {
  const id = `${player}.${maze}`;
  return attempts.get(id) ?? { id, path: [], made: 0, hinted: [], hint: null, solved: false, won: null };
}

/** A page that was saved without its set's id is known by its title and mazes together. */
export function pageId({ id, title, mazes }: Playlist): string {
  return id ?? checksum(JSON.stringify([title, mazes]));
}

export function pupilsOf(playlist: Playlist): Pupil[] {
  return pupils.all().filter(({ page, title }) => page === pageId(playlist) && (title ?? playlist.title) === playlist.title);
}

/** Capitals and extra spaces make no difference to a name. */
export function pupilNamed(playlist: Playlist, name: string): Pupil | undefined {
  const plain = (text: string) => text.normalize().toLowerCase().trim().replace(/\s+/g, " ");
  return pupilsOf(playlist).find((pupil) => plain(pupil.name) === plain(name));
}

export function addPupil(playlist: Playlist, name: string): Pupil {
  const pupil = { id: newId(), page: pageId(playlist), title: playlist.title, name };
  pupils.put(pupil);
  return pupil;
}
