// Shows a walk: the number, the moves that can be made, the trail and any win.

import { showWalk } from "./board";
import { byId, make } from "./dom";
import type { Description, Door, Walk, Win } from "./protocol";

/** The most moves that the trail shows. */
export const TRAIL = 400;
/** On a narrow screen. The rows that the fullest room needs are kept free, so that the board stays still. */
/** An operation with more characters than this is set in smaller type. */
const SHORT_OPERATION = 9;
const DOORS_IN_A_ROW = 4;

export function say(text: string, tone = ""): void {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

export function showAbout(about: Description): void {
  byId("task").textContent = about.task;
  byId("maze-title").textContent = about.title;
  byId("stage").style.setProperty("--door-rows", String(Math.min(3, Math.ceil(about.mostDoors / DOORS_IN_A_ROW))));
  byId("value-name").textContent = about.numberNames.join(", ") || "Your number";
  byId("cost-cell").hidden = !about.hasCosts;
  byId("arrow-keys").hidden = !about.isTiled;
  for (const list of document.querySelectorAll(".rules-list")) list.replaceChildren(...about.rules.map((rule) => make("li", "", rule)));
}

function doorButton(door: Door, index: number, hinted: number | undefined): HTMLElement {
  const notes = [door.way ?? [], door.notes].flat().join(", ");
  const button = make("button", "door", make("b", "", door.operation), make("small", "", notes));
  if (index < 9) {
    button.prepend(Object.assign(make("kbd", "", String(index + 1)), { ariaHidden: "true" }));
    button.ariaKeyShortcuts = String(index + 1);
  }
  // It stays pressable, so that it can say why not.
  button.classList.toggle("wordy", door.operation.length > SHORT_OPERATION);
  button.classList.toggle("shut", !door.legal);
  button.classList.toggle("hinted", door.corridor === hinted);
  if (!door.legal) button.append(make("span", "unseen", "not allowed now"));
  button.dataset.corridor = String(door.corridor);
  return button;
}

function showWin(win: Win | null): void {
  byId("win").hidden = !win?.isOver;
  byId("doors").hidden = win?.isOver ?? false;
  byId("win-title").textContent = win?.title ?? "";
  byId("win-text").textContent = win?.text ?? "";
  const stars = win?.stars ?? 0;
  byId("stars").replaceChildren(...Array.from({ length: stars }, () => make("i", "", "★")));
  Object.assign(byId("stars"), { hidden: stars === 0, ariaLabel: `${stars} of 3 stars` });
}

/** Shows the solution up to some move, beside a button that leaves it. */
export function showSolutionStep(walk: Walk, isLast: boolean): void {
  const words = isLast ? { title: "That is the way", text: "Now try it yourself." } : { title: "Watch the way", text: "" };
  byId("my-walk").textContent = isLast ? "Back to my walk" : "Stop";
  draw({ ...walk, win: { ...words, stars: 0, isOver: true, isSolved: false } }, undefined, true);
}

export function showPanel(walk: Walk, hinted?: number): void {
  draw(walk, hinted, false);
}

function draw(walk: Walk, hinted: number | undefined, isSolution: boolean): void {
  const doors = byId("doors");
  const trail = byId("trail");
  const focused = document.activeElement;
  const hadFocus = doors.contains(focused) || byId("win").contains(focused);
  const place = Array.from(doors.children).findIndex((door) => door === focused);
  showWalk(walk, hinted);
  showWin(walk.win);
  const isSolved = walk.win?.isSolved ?? false;
  byId("win").classList.toggle("solved", isSolved);
  byId("onward").hidden = !isSolved;
  byId("try-again").hidden = isSolved || isSolution;
  byId("my-walk").hidden = !isSolution;
  byId("value").textContent = walk.value;
  byId("moves").textContent = String(walk.trail.length);
  byId("cost").textContent = walk.cost;
  doors.replaceChildren(...walk.doors.map((door, index) => doorButton(door, index, hinted)));
  const steps = walk.trail.slice(-TRAIL).map((step) => make("li", "", make("span", "", step.operation), " ", make("b", "", step.value)));
  trail.replaceChildren(make("li", "", make("b", "", walk.trail.length > TRAIL ? "…" : walk.start)), ...steps);
  trail.scrollTo(trail.scrollWidth, trail.scrollHeight);
  const next = walk.win?.isOver ? byId("win").querySelector("button:not([hidden])") : (doors.children[place] ?? doors.firstElementChild ?? byId("undo"));
  if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
}
