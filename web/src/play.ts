// The Play view: packs, their puzzles, and the buttons and keys around the game.

import { byId, make } from "./dom";
import { hint, openMaze, showMyWalk, showSolution, step, take } from "./game";
import { offerLink, on } from "./notices";
import { loadAttempt, savePlace } from "./progress";
import type { Pack } from "./protocol";
import { isLinked, link, same } from "./share";
import { showView } from "./views";

/** Two taps as close as this, in time and in pixels, are one. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };
const isPupil = document.documentElement.classList.contains("pupil");
let [pack, index] = [{ title: "", mazes: [] } as Pack, 0];
let [offered, packs] = [[] as Pack[], [] as Pack[]];

/** Where the place in a pack is saved. Each pupils' page has a place of its own. */
export function placeName(builtIn: Pack | null): string {
  return builtIn ? `pupil.${builtIn.title}` : "play";
}

export function currentMaze(): string {
  return pack.mazes[index] ?? "";
}

function chooser(label: string, current: boolean, choose: () => void): HTMLElement {
  const button = make("button", "", label);
  button.ariaCurrent = current ? "true" : null;
  button.addEventListener("click", choose);
  return button;
}

function markSolved(): void {
  Array.from(byId("levels").children).forEach((button, at) => {
    const { solved } = loadAttempt(pack.mazes[at] ?? "");
    button.classList.toggle("solved", solved);
    button.ariaLabel = `Puzzle ${at + 1}${solved ? ", solved" : ""}`;
  });
}

export function play(chosen: Pack, at = 0): void {
  const focused = document.activeElement?.parentElement;
  [pack, index] = [chosen, at];
  // A link stays in the address while its pack is played, and after that in the history.
  if (location.hash && !isLinked(pack)) history.pushState(null, "", location.href.replace(/#.*/s, ""));
  if (!packs.some((known) => same(known, pack))) packs = [...offered, pack];
  const choose = (other: Pack, place: number) => () => {
    play(other, place);
  };
  byId("packs").replaceChildren(...packs.map((other) => chooser(other.title, same(other, pack), choose(other, 0))));
  byId("levels").replaceChildren(...pack.mazes.map((_, place) => chooser(String(place + 1), place === at, choose(pack, place))));
  byId("levels").hidden = pack.mazes.length === 1;
  byId("onward").textContent = at + 1 < pack.mazes.length ? "Next puzzle" : "Play again";
  markSolved();
  savePlace(placeName(isPupil ? pack : null), pack, at);
  showView("play");
  byId("levels").children[at]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (focused?.classList.contains("chips")) focused.querySelector<HTMLElement>("[aria-current]")?.focus();
  openMaze(currentMaze());
}

export function offerPacks(all: Pack[]): void {
  offered = packs = all;
}

const tools: Record<string, () => void> = {
  undo: step.bind(null, -1),
  redo: step.bind(null, 1),
  restart: step.bind(null, -Infinity),
  ...(isPupil ? {} : { hint, solution: showSolution, "my-walk": showMyWalk }),
};
for (const [id, tool] of Object.entries(tools)) on(id, "click", tool);
on("onward", "click", () => {
  if (index + 1 < pack.mazes.length) play(pack, index + 1);
  else step(-Infinity);
});
on("show-rules", "click", () => {
  byId("rules-box", HTMLDialogElement).showModal();
});
on("share-puzzle", "click", () => offerLink("A link to this puzzle", link({ title: "Shared puzzle", mazes: [currentMaze()] })));
for (const event of ["progress", "storage"]) addEventListener(event, markSolved);

const KEYS: Record<string, string> = { u: "undo", backspace: "undo", r: "redo", "0": "restart", h: "hint" };
addEventListener("keydown", (event) => {
  if (byId("play").hidden || document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.toLowerCase();
  const withControl = key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" ? "redo" : "";
  const controlled = event.ctrlKey || event.metaKey;
  const tool = tools[(controlled ? withControl : KEYS[key]) ?? ""];
  if (tool) tool();
  else if (/^[1-9]$/.test(key) && !controlled) take((now) => now.doors[Number(key) - 1]?.corridor);
  else if (key.startsWith("arrow") && !byId("arrow-keys").hidden) take((now) => now.doors.find(({ way }) => `arrow${way ?? ""}` === key)?.corridor);
  else return;
  event.preventDefault();
});

let [isTouch, lastTap] = [false, { timeStamp: -Infinity, clientX: 0, clientY: 0 }];
byId("stage").addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
byId("stage").addEventListener(
  "click",
  (event) => {
    const isNear = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
    // A key's click has no count, and not every browser counts taps.
    const isRepeat = event.detail > 1 || (isTouch && event.detail === 1);
    if (isRepeat && isNear && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms) event.stopPropagation();
    else lastTap = event;
  },
  { capture: true },
);
