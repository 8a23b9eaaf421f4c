// The Play view: packs, their puzzles, and the buttons and keys around the game.

import { byId, make } from "./dom";
import { hint, openMaze, playSolution, step, take } from "./game";
import { offer, on } from "./notices";
import { loadAttempt, savePlace } from "./progress";
import type { Pack } from "./protocol";
import { link } from "./share";
import { showView } from "./views";

const isPupil = document.documentElement.classList.contains("pupil");
let [pack, index] = [{ title: "", mazes: [] } as Pack, 0];
let packs: Pack[] = [];

function same(a: Pack, b: Pack): boolean {
  return a.mazes.join("\n") === b.mazes.join("\n");
}

/** Where the place in a pack is saved. Each pupils' page has a place of its own. */
export function placeName(builtIn: Pack | null): string {
  return builtIn ? `pupil.${builtIn.title}` : "play";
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
  if (!packs.some((known) => same(known, pack))) packs = [...packs.slice(0, 3), pack];
  const choose = (other: Pack, place: number) => () => {
    play(other, place);
  };
  byId("packs").replaceChildren(...packs.map((other) => chooser(other.title, same(other, pack), choose(other, 0))));
  byId("levels").replaceChildren(...pack.mazes.map((_, place) => chooser(String(place + 1), place === at, choose(pack, place))));
  byId("levels").hidden = pack.mazes.length === 1;
  byId("onward").textContent = at + 1 < pack.mazes.length ? "Next puzzle" : "Play again";
  markSolved();
  if (focused?.classList.contains("chips")) focused.querySelector<HTMLElement>("[aria-current]")?.focus();
  savePlace(placeName(isPupil ? pack : null), pack, at);
  showView("play");
  openMaze(pack.mazes[at] ?? "");
}

export function offerPacks(offered: Pack[]): void {
  packs = offered;
}

const tools: Record<string, () => void> = {
  undo: step.bind(null, -1),
  redo: step.bind(null, 1),
  restart: step.bind(null, -Infinity),
  ...(isPupil ? {} : { hint, solution: playSolution }),
};
for (const [id, tool] of Object.entries(tools)) on(id, "click", tool);
on("onward", "click", () => {
  if (index + 1 < pack.mazes.length) play(pack, index + 1);
  else step(-Infinity);
});
on("share-puzzle", "click", () => offer("A link to this puzzle", link({ title: "Shared puzzle", mazes: pack.mazes.slice(index, index + 1) })));
addEventListener("progress", markSolved);

const KEYS: Record<string, string> = { u: "undo", backspace: "undo", r: "redo", "0": "restart", h: "hint" };
addEventListener("keydown", (event) => {
  if (byId("play").hidden || byId("offer", HTMLDialogElement).open || event.altKey) return;
  const key = event.key.toLowerCase();
  const withControl = key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" ? "redo" : "";
  const controlled = event.ctrlKey || event.metaKey;
  const tool = tools[(controlled ? withControl : KEYS[key]) ?? ""];
  if (tool) tool();
  else if (/^[1-9]$/.test(key) && !controlled) take((now) => now.doors[Number(key) - 1]?.corridor);
  else return;
  event.preventDefault();
});
