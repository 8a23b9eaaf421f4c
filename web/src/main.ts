// Starts the page on a built-in pack, a link, where the player left off, or the first puzzle.

import { quick } from "./engine";
import { startOpeningFiles } from "./files";
import { attempt, notify, on } from "./notices";
import { currentMaze, offerPacks, play } from "./play";
import { loadPlace } from "./progress";
import { startPupilsPage } from "./pupil";
import { builtInPack, decode, same } from "./share";
import { shelve, shelveEarlierWork } from "./shelf";
import { startTeaching } from "./teach";
import { VIEWS, showView } from "./views";
import { openText, startWriting } from "./write";

/** Whether a link has brought one maze, which Write has yet to be opened on. */
let hasLinkedMaze = false;

/** Plays the pack in the address, if there is one. */
async function openLink(): Promise<boolean> {
  if (location.hash.length <= 1) return false;
  const pack = decode(location.hash.slice(1));
  for (const [index, maze] of pack.mazes.entries()) {
    await quick.ask("walk", { maze, path: [], best: null }).catch((error: unknown) => {
      throw new Error(`Puzzle ${index + 1} of this link is no maze: ${error instanceof Error ? error.message : ""}`);
    });
  }
  const place = loadPlace("play");
  hasLinkedMaze = pack.mazes.length === 1;
  shelve(pack);
  play(pack, place && same(place.pack, pack) ? place.index : 0);
  return true;
}

function edit(): void {
  hasLinkedMaze = false;
  attempt(async () => {
    const { maze } = await quick.ask("inspect", { maze: currentMaze() });
    openText(maze?.file ?? currentMaze());
  });
}

async function start(): Promise<void> {
  const builtIn = builtInPack();
  if (builtIn) {
    startPupilsPage(builtIn);
    return;
  }
  const [packs, place] = [await quick.ask("packs", {}), loadPlace("play")];
  offerPacks(packs);
  shelveEarlierWork(packs);
  let linked = false;
  try {
    linked = await openLink();
  } finally {
    // A pack that the page offers may have gained puzzles since it was stored.
    const first = packs.find((pack) => !place || (pack.title === place.pack.title && pack.mazes.includes(place.pack.mazes[place.index] ?? "")));
    const index = place && first ? first.mazes.indexOf(place.pack.mazes[place.index] ?? "") : place?.index;
    const pack = first ?? place?.pack;
    if (!linked && pack) play(pack, index);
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
  on(`to-${view}`, "click", () => {
    showView(view);
    if (view === "write" && hasLinkedMaze) edit();
    else if (view === "write") startWriting();
  });
}
on("edit-puzzle", "click", edit);
on("dismiss", "click", notify.bind(null, null, undefined));
attempt(start);
