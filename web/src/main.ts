// Starts the page on a playlist for pupils, a link, where the player left off, or the first puzzle.

import { migrateOwner } from "./data/migrate";
import { OWNER, places } from "./data/progress";
import { type Playlist, bookmarks, findOrAddSet, sameMazes, sets } from "./data/shelf";
import { checksum } from "./data/store";
import { remember, tab } from "./data/tab";
import { quick } from "./engine";
import { startOpeningFiles } from "./files";
import { attempt, notify, on, startNotices } from "./notices";
import { chooseSet } from "./open-set";
import { currentMaze, offerPlaylists, setOut } from "./play";
import { startPupilsPage } from "./pupil";
import { decode, playlistForPupils } from "./share";
import { guardTaps } from "./taps";
import { startTeaching } from "./teach";
import { VIEWS, type View, showView } from "./views";
import { editMaze, startWriting } from "./write";

/** Whether a link has brought one maze, which Write has yet to be opened on. */
let hasLinkedMaze = false;

/** Sets out the playlist in the address, if there is one. */
async function openLink(): Promise<boolean> {
  if (location.hash.length <= 1) return false;
  const { title, mazes } = decode(location.hash.slice(1));
  const playlist = { title, mazes };
  for (const [index, maze] of mazes.entries()) {
    await quick.ask("walk", { maze, path: [] }).catch((error: unknown) => {
      throw new Error(`Puzzle ${index + 1} of this link is no maze: ${error instanceof Error ? error.message : ""}`);
    });
  }
  // A link goes on the shelf once, even if its set has been changed since.
  const id = checksum(JSON.stringify(playlist));
  const set = sets.get(bookmarks.get(id)?.set ?? "")?.id ?? findOrAddSet(playlist);
  bookmarks.put({ id, set });
  if (tab.link !== id) {
    chooseSet(set);
    remember({ link: id });
    hasLinkedMaze = mazes.length === 1;
  }
  const place = tab.place ?? places.get(OWNER);
  setOut(playlist, place?.playlist && sameMazes(place.playlist, playlist) ? place.index : 0);
  return true;
}

/** Sets out the puzzle that was played last, or else the first that the page offers. */
function resume(offered: Playlist[]): void {
  const { playlist = null, index = 0 } = tab.place ?? places.get(OWNER) ?? {};
  const maze = playlist?.mazes[index] ?? "";
  // A playlist that the page offers may have gained puzzles since it was stored.
  const own = offered.find(({ title, mazes }) => !playlist || (title === playlist.title && mazes.includes(maze)));
  if (own) setOut(own, Math.max(0, own.mazes.indexOf(maze)));
  else if (playlist) setOut(playlist, index);
}

function edit(): Promise<void> {
  hasLinkedMaze = false;
  return editMaze(currentMaze());
}

async function openView(view: View): Promise<void> {
  showView(view);
  if (view === "write" && hasLinkedMaze) await edit();
  else if (view === "write") startWriting();
}

async function start(): Promise<void> {
  const forPupils = playlistForPupils();
  addEventListener("hashchange", () => {
    notify(null);
    attempt(async () => {
      // The page is set up either for pupils or for everyone else, so to change it must start again.
      if (forPupils ?? playlistForPupils()) location.reload();
      else if (await openLink()) showView("play");
    });
  });
  if (forPupils) {
    startPupilsPage(forPupils);
    return;
  }
  // From here on the view is the user's to choose, however long the loading takes.
  await openView(VIEWS.find((view) => view === tab.view) ?? "play");
  const offered = await quick.ask("playlists", {});
  offerPlaylists(offered);
  migrateOwner(offered);
  let isLinked = false;
  try {
    isLinked = await openLink();
  } finally {
    if (!isLinked) resume(offered);
    startTeaching();
    startOpeningFiles();
  }
}

for (const view of VIEWS) {
  on(`to-${view}`, "click", () => {
    notify(null);
    return openView(view);
  });
}
on("edit-puzzle", "click", edit);
guardTaps();
startNotices();
attempt(start);
