// The Play view: playlists, their puzzles, and the buttons and keys around the game.

import { OWNER, attemptOf, attempts, places } from "./data/progress";
import { type Playlist, playlistOf, sameMazes, sets } from "./data/shelf";
import { remember } from "./data/tab";
import { byId, refill } from "./dom";
import { findPar, hint, openMaze, showMyWalk, showSolution, step, take } from "./game";
import { button, offerLink, on } from "./notices";
import { isLinked, link } from "./share";
import { spendPress } from "./taps";
import { showView } from "./views";

let player = OWNER;
let playlist: Playlist = { title: "", mazes: [] };
let index = 0;
let offered: Playlist[] = [];
/** The last playlist that was played and that the page does not offer. */
let guest: Playlist | null = null;

export function currentMaze(): string {
  return playlist.mazes[index] ?? "";
}

export function offerPlaylists(all: Playlist[]): void {
  offered = all;
}

export function setPlayer(id: string): void {
  player = id;
}

/** A playlist that was taken from a set on the shelf is played as that set is now. */
function upToDate(chosen: Playlist): Playlist {
  const set = player === OWNER ? sets.get(chosen.id ?? "") : null;
  return set ? playlistOf(set) : chosen;
}

/** On a phone, the playlists and their puzzles are shown only on request, to leave room for the board. */
function showChoosers(isOpen: boolean): void {
  const hadFocus = byId("choosers").contains(document.activeElement);
  byId("choosers").classList.toggle("open", isOpen);
  byId("choose").ariaExpanded = String(isOpen);
  if (isOpen) byId("playlists").querySelector<HTMLElement>("[aria-current]")?.focus();
  else if (hadFocus) byId("choose").focus();
}

/** A button that plays the puzzle at an index or, with null, begins a playlist. */
function chooser(chosen: Playlist, at: number | null, key: number): HTMLElement {
  const made = button(at === null ? chosen.title : String(at + 1), null, String(key), () => {
    play(chosen, at ?? 0);
    if (at !== null || chosen.mazes.length === 1) showChoosers(false);
  });
  made.ariaCurrent = (at === null ? chosen === playlist : at === index) ? "true" : null;
  return made;
}

function markSolved(): void {
  Array.from(byId("levels").children).forEach((level, at) => {
    const { solved } = attemptOf(player, playlist.mazes[at] ?? "");
    level.classList.toggle("solved", solved);
    level.ariaLabel = `Puzzle ${at + 1}${solved ? ", solved" : ""}`;
  });
}

function choose(chosen: Playlist, at: number): void {
  const own = chosen.id ? undefined : offered.find((other) => other.title === chosen.title && sameMazes(other, chosen));
  playlist = own ?? upToDate(chosen);
  index = Math.min(at, playlist.mazes.length - 1);
  if (!own) guest = playlist;
  const all = guest ? [...offered, guest] : offered;
  refill(byId("playlists"), all.map((other, place) => chooser(other, null, place)));
  refill(byId("levels"), playlist.mazes.map((_, place) => chooser(playlist, place, place)));
  byId("levels").hidden = playlist.mazes.length === 1;
  byId("choose").textContent = `${index + 1}/${playlist.mazes.length} ▾`;
  byId("onward").textContent = index + 1 < playlist.mazes.length ? "Next puzzle" : "Play again";
  markSolved();
  openMaze(player, currentMaze());
}

/** Makes a puzzle the one that is being played, without changing the view. */
export function setOut(chosen: Playlist, at = 0): void {
  choose(chosen, at);
  // A link stays in the address while its playlist is played, and after that in the history.
  if (location.hash && !isLinked(playlist)) history.pushState(null, "", location.href.replace(/#.*/s, ""));
  places.put({ id: player, playlist: player === OWNER ? playlist : null, index });
  remember({ place: { player, playlist, index } });
}

export function play(chosen: Playlist, at = 0): void {
  setOut(chosen, at);
  showView("play");
  byId("levels").children[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

attempts.watch(markSolved);
sets.watch(() => {
  const now = upToDate(playlist);
  const moved = now.mazes.indexOf(currentMaze());
  if (now.title !== playlist.title || !sameMazes(now, playlist)) choose(now, moved < 0 ? index : moved);
});

const tools: Record<string, () => void> = {
  undo: step.bind(null, -1),
  redo: step.bind(null, 1),
  restart: step.bind(null, -Infinity),
  "try-again": step.bind(null, -Infinity),
  hint: () => {
    if (player === OWNER) hint();
  },
  solution: showSolution,
  "my-walk": showMyWalk,
  "find-par": findPar,
};
for (const [id, tool] of Object.entries(tools)) on(id, "click", tool);
on("onward", "click", () => {
  if (index + 1 < playlist.mazes.length) play(playlist, index + 1);
  else step(-Infinity);
});
on("choose", "click", () => {
  showChoosers(byId("choose").ariaExpanded !== "true");
});
addEventListener("pointerdown", ({ target }) => {
  if (byId("choose").ariaExpanded !== "true" || (target instanceof Element && target.closest("#choosers, #choose"))) return;
  showChoosers(false);
  spendPress();
});
on("show-rules", "click", () => {
  byId("rules-box", HTMLDialogElement).showModal();
});
on("share-puzzle", "click", () => offerLink("A link to this puzzle", link({ title: "Shared puzzle", mazes: [currentMaze()] })));

const KEYS: Record<string, string> = { u: "undo", backspace: "undo", r: "redo", "0": "restart", h: "hint" };
addEventListener("keydown", (event) => {
  if (byId("play").hidden || document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.toLowerCase();
  const withControl = key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" ? "redo" : "";
  const controlled = event.ctrlKey || event.metaKey;
  const tool = tools[(controlled ? withControl : KEYS[key]) ?? ""];
  if (tool) tool();
  else if (key === "escape") showChoosers(false);
  else if (/^[1-9]$/.test(key) && !controlled) take((now) => now.doors[Number(key) - 1]?.corridor);
  else if (key.startsWith("arrow") && !byId("arrow-keys").hidden) take((now) => now.doors.find(({ way }) => `arrow${way ?? ""}` === key)?.corridor);
  else return;
  event.preventDefault();
});
