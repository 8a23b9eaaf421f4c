// Starts the page on a built-in playlist, a link, where the player left off, or the first puzzle.

import { migrateOwner } from "./data/migrate";
import { OWNER, places } from "./data/progress";
import { type Playlist, bookmarks, findOrAddSet, sameMazes, sets } from "./data/shelf";
import { checksum } from "./data/store";
import { quick } from "./engine";
import { startOpeningFiles } from "./files";
import { attempt, notify, on, startNotices } from "./notices";
import { currentMaze, offerPlaylists, play } from "./play";
import { startPupilsPage } from "./pupil";
import { builtInPlaylist, decode } from "./share";
import { startTeaching } from "./teach";
import { VIEWS, showView } from "./views";
import { editMaze, startWriting } from "./write";

/** Whether a link has brought one maze, which Write has yet to be opened on. */
let hasLinkedMaze = false;

/** Plays the playlist in the address, if there is one. */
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
  if (!sets.get(bookmarks.get(id)?.set ?? "")) bookmarks.put({ id, set: findOrAddSet(playlist) });
  const place = places.get(OWNER);
  hasLinkedMaze = mazes.length === 1;
  play(playlist, place?.playlist && sameMazes(place.playlist, playlist) ? place.index : 0);
  return true;
}

/** Plays the puzzle that was played last, or else the first that the page offers. */
function resume(offered: Playlist[]): void {
  const { playlist = null, index = 0 } = places.get(OWNER) ?? {};
  const maze = playlist?.mazes[index] ?? "";
  // A playlist that the page offers may have gained puzzles since it was stored.
  const own = offered.find(({ title, mazes }) => !playlist || (title === playlist.title && mazes.includes(maze)));
  if (own) play(own, Math.max(0, own.mazes.indexOf(maze)));
  else if (playlist) play(playlist, index);
}

function edit(): Promise<void> {
  hasLinkedMaze = false;
  return editMaze(currentMaze());
}

async function start(): Promise<void> {
  const builtIn = builtInPlaylist();
  if (builtIn) {
    startPupilsPage(builtIn);
    return;
  }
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
    addEventListener("hashchange", () => {
      notify(null);
      attempt(async () => {
        await openLink();
      });
    });
  }
}

for (const view of VIEWS) {
  on(`to-${view}`, "click", async () => {
    notify(null);
    showView(view);
    if (view === "write" && hasLinkedMaze) await edit();
    else if (view === "write") startWriting();
  });
}
on("edit-puzzle", "click", edit);
startNotices();
attempt(start);
