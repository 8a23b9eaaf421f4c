// Starts the page on a built-in pack, a link, where the player left off, or the first puzzle.

import { builtInPack, decode } from "./share";
import { quick } from "./engine";
import { attempt, notify, on } from "./notices";
import { offerPacks, placeName, play } from "./play";
import { loadPlace } from "./progress";
import { startTeaching } from "./teach";
import { VIEWS, showView } from "./views";
import { startWriting } from "./write";

/** Plays the pack in the address, if there is one. */
async function openLink(): Promise<boolean> {
  if (location.hash.length <= 1) return false;
  const pack = decode(location.hash.slice(1));
  for (const [index, maze] of pack.mazes.entries()) {
    await quick.ask("walk", { maze, path: [] }).catch((error: unknown) => {
      throw new Error(`Puzzle ${index + 1} of this link is no maze: ${error instanceof Error ? error.message : ""}`);
    });
  }
  // The pack is saved with the progress from here on, so a reload goes on from where play has got to.
  history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  notify(null);
  play(pack);
  return true;
}

async function start(): Promise<void> {
  const builtIn = builtInPack();
  const place = loadPlace(placeName(builtIn));
  if (builtIn) {
    play(builtIn, Math.min(place?.index ?? 0, builtIn.mazes.length - 1));
    return;
  }
  const packs = await quick.ask("packs", {});
  offerPacks(packs);
  let linked = false;
  try {
    linked = await openLink();
  } finally {
    const first = place?.pack ?? packs[0];
    if (!linked && first) play(first, place?.index);
    startTeaching();
    addEventListener("hashchange", () => {
      attempt(async () => {
        await openLink();
      });
    });
  }
}

for (const view of VIEWS) {
  on(`to-${view}`, "click", () => {
    showView(view);
    if (view === "write") startWriting();
  });
}
on("dismiss", "click", notify.bind(null, null));
attempt(start);
