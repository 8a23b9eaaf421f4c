// One puzzle being played. The engine judges every move; this keeps the path and shows the result.

import { drawBoard, onBoardClick, showWalk } from "./board";
import { byId, make, sentence } from "./dom";
import { Searcher, quick } from "./engine";
import { attempt } from "./notices";
import { type Attempt, loadAttempt, saveAttempt } from "./progress";
import type { Door, Verdict, Walk } from "./protocol";

/** The pause between the moves of a solution that is played out, and the longest that all may take. */
const STEP_MS = 650;
const PLAYBACK_MS = 20_000;
/** The most moves that the trail shows. */
const TRAIL = 400;
const narrow = matchMedia("(max-width: 560px)");
const searcher = new Searcher(byId("play-busy"));

let maze = "";
let tried: Attempt = { path: [], made: 0, solved: false };
let walk: Walk | undefined;
let verdict: Verdict | undefined;
let helped = false;
/** Counts the player's actions, so that a hint or a playback can tell that it is out of date. */
let turn = 0;
let queue = Promise.resolve();

function say(text: string, tone = ""): void {
  Object.assign(byId("status"), { textContent: text, className: tone });
}

/** Actions run one after another, however fast they are asked for. */
function act(action: () => Promise<void> | void): void {
  turn += 1;
  const done = queue.then(action);
  queue = done.catch(() => undefined);
  attempt(() => done, say);
}

function taken(): number[] {
  return tried.path.slice(0, tried.made);
}

function doorButton(door: Door, index: number, hinted: number | undefined): HTMLElement {
  const notes = [...(door.toName === null ? [] : [`to ${door.toName}`]), ...door.notes].join(", ");
  const button = make("button", "door", make("b", "", door.operation), make("small", "", notes));
  if (index < 9) {
    button.prepend(Object.assign(make("kbd", "", String(index + 1)), { ariaHidden: "true" }));
    button.ariaKeyShortcuts = String(index + 1);
  }
  // It stays pressable, so that it can say why not.
  button.classList.toggle("shut", !door.legal);
  button.classList.toggle("hinted", door.corridor === hinted);
  if (!door.legal) button.append(make("span", "unseen", "not allowed now"));
  button.addEventListener("click", () => {
    take(() => door.corridor);
  });
  return button;
}

function showWin(now: Walk): void {
  const best = verdict?.verdict === "solved" ? verdict : undefined;
  const perfect = best?.cost === now.cost && best.length === now.trail.length;
  byId("win").hidden = !now.won;
  byId("win-title").textContent = helped ? "That is the way" : perfect ? "Perfect!" : "You made it!";
  const moves = `${now.trail.length} ${now.trail.length === 1 ? "move" : "moves"}`;
  byId("win-text").textContent = perfect ? `${moves}, and nobody can do better.` : best ? `${moves}. Can you manage ${best.par}?` : `${moves}.`;
}

function show(now: Walk, hinted?: number): void {
  const [doors, focused] = [byId("doors"), document.activeElement];
  const hadFocus = doors.contains(focused) || byId("win").contains(focused);
  walk = now;
  showWalk(now, hinted);
  showWin(now);
  byId("value").textContent = now.value;
  byId("moves").textContent = String(now.trail.length);
  byId("cost").textContent = now.cost;
  const place = Array.from(doors.children).findIndex((door) => door === focused);
  doors.replaceChildren(...now.doors.map((door, index) => doorButton(door, index, hinted)));
  doors.hidden = now.won;
  const steps = now.trail.slice(-TRAIL).map((step) => make("li", "", make("span", "", step.operation), " ", make("b", "", step.value)));
  byId("trail").replaceChildren(make("li", "", make("b", "", now.trail.length > TRAIL ? "…" : now.start)), ...steps);
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = String(tried.made === 0);
  byId("redo").ariaDisabled = String(tried.made >= tried.path.length);
  if (hadFocus) (now.won ? byId("onward") : ((doors.children[place] ?? doors.firstElementChild ?? byId("undo")) as HTMLElement)).focus({ preventScroll: true });
}

/** Goes to a point on a path, if the engine allows every move up to there. */
async function goTo(path: number[], made: number): Promise<void> {
  const now = await quick.ask("walk", { maze, path: path.slice(0, made) });
  if (now.refusal !== null && walk) {
    say(now.refusal, "bad");
    return;
  }
  tried = { path, made: now.trail.length, solved: tried.solved || (now.won && !helped) };
  saveAttempt(maze, tried);
  show(now);
  const where = `You have ${now.value}${now.roomName === null ? "" : ` in room ${now.roomName}`}.`;
  if (now.won) say(`${where} ${byId("win-title").textContent} ${byId("win-text").textContent}`, "unseen");
  else if (!now.doors.some((door) => door.legal)) say(`${where} No move is left, so undo or start again.`, "bad");
  else say(made === 0 ? "Pick a move, on the picture or below it." : where);
  dispatchEvent(new Event("progress"));
}

/** `choose` runs when the move's turn comes, since earlier moves change what it means. */
export function take(choose: (now: Walk) => number | undefined): void {
  act(async () => {
    const corridor = walk && !walk.won ? choose(walk) : undefined;
    if (corridor === undefined) return;
    await goTo(tried.path[tried.made] === corridor ? tried.path : [...taken(), corridor], tried.made + 1);
  });
}

export function step(by: number): void {
  act(() => {
    const made = Math.max(0, Math.min(tried.path.length, tried.made + by));
    if (made === 0) helped = false;
    return goTo(tried.path, made);
  });
}

/** Asks for the best way on, and uses it unless the player has moved meanwhile. */
function withBestWay(from: () => number[], use: (rest: number[] | null, isCurrent: () => boolean) => Promise<void> | void): void {
  act(() => undefined);
  const asked = turn;
  attempt(async () => {
    await queue;
    const rest = await searcher.ask("hint", { maze, path: from() });
    if (asked === turn) await use(rest, () => asked === turn);
  }, say);
}

export function hint(): void {
  withBestWay(taken, (rest) => {
    const door = walk?.doors.find(({ corridor }) => corridor === rest?.[0]);
    if (!rest) say("There is no way to win from here. Undo, or start again.", "bad");
    if (!walk || !door || !rest) return;
    show(walk, door.corridor);
    say(`Try ${door.operation}${door.toName === null ? "" : ` to room ${door.toName}`}. From here it takes ${rest.length} more.`, "good");
  });
}

export function playSolution(): void {
  withBestWay(
    () => [],
    async (path, isCurrent) => {
      if (!path) throw new Error("This maze has no solution.");
      helped = true;
      const stride = Math.ceil(path.length / TRAIL) || 1;
      for (let made = 0; made < path.length + stride && isCurrent(); made += stride) {
        await (queue = queue.then(() => goTo(path, Math.min(made, path.length))));
        await new Promise((resolve) => setTimeout(resolve, Math.min(STEP_MS, (PLAYBACK_MS * stride) / path.length)));
      }
    },
  );
}

async function describe(): Promise<void> {
  const about = await quick.ask("describe", { maze, upright: narrow.matches });
  byId("task").textContent = about.task;
  byId("maze-title").textContent = about.title;
  byId("cost-cell").hidden = !about.hasCosts;
  byId("rules").replaceChildren(...about.rules.map((rule) => make("li", "", rule)));
  drawBoard(about.picture);
}

export function openMaze(text: string): void {
  searcher.cancel();
  act(async () => {
    [maze, tried, walk, verdict, helped] = [text, loadAttempt(text), undefined, undefined, false];
    byId("par").textContent = "…";
    await describe();
    // A win that was watched is still not the player's own after a reload.
    helped = !tried.solved && (await quick.ask("walk", { maze, path: taken() })).won;
    await goTo(tried.path, tried.made);
    document.body.dataset.ready = "";
    performance.mark("ready");
    attempt(async () => {
      const found = await searcher.ask("solve", { maze: text }).finally(() => (byId("par").textContent = "?"));
      if (text !== maze) return;
      verdict = found;
      if (found.verdict === "solved") byId("par").textContent = found.par;
      else say(`${found.verdict === "impossible" ? "This maze is impossible" : "The par is unknown"}. ${sentence(found.reason)}`, "bad");
      if (walk) showWin(walk);
    }, say);
  });
}

narrow.addEventListener("change", () => {
  act(async () => {
    if (!walk) return;
    await describe();
    show(walk);
  });
});

onBoardClick(
  (corridor) => {
    take(() => corridor);
  },
  (room) => {
    take((now) => {
      const ways = now.doors.filter((door) => door.to === room);
      const open = ways.filter((door) => door.legal);
      if (open.length > 1) say(`Which way: ${open.map((door) => door.operation).join(" or ")}?`);
      else if (ways.length === 0 && room !== now.room) say("No corridor leads there from your room.", "bad");
      return open.length > 1 ? undefined : (open[0] ?? ways[0])?.corridor;
    });
  },
);
