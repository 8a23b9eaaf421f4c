// One puzzle being played. The engine judges every move; this keeps the path and shows the result.

import { drawBoard, onBoardClick } from "./board";
import { byId, sentence } from "./dom";
import { Searcher, quick } from "./engine";
import { attempt } from "./notices";
import { TRAIL, say, showAbout, showPanel } from "./panel";
import { loadAttempt, saveAttempt } from "./progress";
import type { Best, Walk } from "./protocol";

/** The pause between the moves of a solution that is shown, and the longest that all may take. */
const STEP_MS = 650;
const PLAYBACK_MS = 20_000;
const LOST = "You cannot win from here. Undo, or start again.";
const searcher = new Searcher(byId("play-busy"));

interface Game {
  maze: string;
  /** The corridors taken, and then those that redo would take. */
  path: number[];
  made: number;
  walk: Walk | null;
  best: Best | null;
  /** Whether a hint has found that the walk cannot win, and that is still so. */
  isLost: boolean;
  /** Whether the solution is on the board, in place of the player's walk. */
  isShowing: boolean;
}

let game: Game = { maze: "", path: [], made: 0, walk: null, best: null, isLost: false, isShowing: false };
/** Counts the player's actions, so that a hint or a show can tell that it is out of date. */
let turn = 0;
let queue = Promise.resolve();

/** Work runs in the order in which it is asked for, however fast that is. */
function inTurn(work: () => Promise<void> | void): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

function act(action: () => Promise<void> | void): void {
  turn += 1;
  const done = inTurn(action);
  attempt(() => done, say);
}

function taken(): number[] {
  return game.path.slice(0, game.made);
}

function walkOn(path: number[]): Promise<Walk> {
  return quick.ask("walk", { maze: game.maze, path, best: game.best });
}

/** Says something, and with it that the walk is lost for as long as it is. */
function tell(text: string, tone = ""): void {
  say(game.isLost ? `${text} ${LOST}`.trim() : text, game.isLost ? "bad" : tone);
}

function show(now: Walk): void {
  [game.walk, game.isShowing] = [now, false];
  [byId("onward").hidden, byId("my-walk").hidden] = [false, true];
  showPanel(now);
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = String(game.made === 0);
  byId("redo").ariaDisabled = String(game.made >= game.path.length);
  const where = `You have ${[now.value, now.place ?? []].flat().join(" ")}.`;
  if (now.win?.isOver) say(`${where} ${now.win.title} ${now.win.text}`, "unseen");
  else if (now.win) tell(`You could stop here. ${now.win.text}`, "good");
  else if (!now.doors.some((door) => door.legal)) say(`${now.missing ?? where} No move is left, so undo or start again.`, "bad");
  else tell(now.missing ?? (game.made === 0 ? "Pick a move, on the picture or below it." : where));
}

/** Goes to a point on a path, if the engine allows every move up to there. */
async function goTo(path: number[], made: number): Promise<void> {
  const now = await walkOn(path.slice(0, made));
  if (now.refusal !== null) {
    tell(now.refusal, "bad");
    return;
  }
  [game.path, game.made] = [path, now.trail.length];
  saveAttempt(game.maze, path, game.made, now.win?.stars ?? 0);
  show(now);
  dispatchEvent(new Event("progress"));
}

/** Puts the player's own walk back on the board, if the solution is there. Says whether it was. */
function endShow(): boolean {
  if (!game.isShowing || !game.walk) return false;
  show(game.walk);
  return true;
}

export function showMyWalk(): void {
  act(() => void endShow());
}

/** `choose` runs when the move's turn comes, since earlier moves change what it means. */
export function take(choose: (now: Walk) => number | undefined): void {
  act(async () => {
    const corridor = !endShow() && game.walk && !game.walk.win?.isOver ? choose(game.walk) : undefined;
    if (corridor === undefined) return;
    await goTo(game.path[game.made] === corridor ? game.path : [...taken(), corridor], game.made + 1);
  });
}

/** Undoes or redoes so many moves. */
export function step(by: number): void {
  act(async () => {
    if (!endShow()) await goTo(game.path, Math.max(0, Math.min(game.path.length, game.made + by)));
  });
  if (game.isLost) withBestWay(taken, noteIfLost);
}

/** Asks for the best way on, and uses it unless the player has moved meanwhile. */
function withBestWay(from: () => number[], use: (rest: number[] | null, isCurrent: () => boolean) => Promise<void> | void): void {
  const asked = (turn += 1);
  attempt(async () => {
    await queue;
    const rest = await searcher.ask("hint", { maze: game.maze, path: from() });
    if (asked === turn) await use(rest, () => asked === turn);
    else if (game.isLost && from === taken) withBestWay(taken, noteIfLost);
  }, say);
}

function noteIfLost(rest: number[] | null): void {
  game.isLost = rest === null;
  if (game.walk) show(game.walk);
}

export function hint(): void {
  withBestWay(taken, (rest) => {
    noteIfLost(rest);
    const door = game.walk?.doors.find(({ corridor }) => corridor === rest?.[0]);
    if (!game.walk || !door || !rest) return;
    showPanel(game.walk, door.corridor);
    say(`Try ${[door.operation, door.way ?? []].flat().join(" ")}. From here it takes ${rest.length} more.`, "good");
  });
}

/** It leaves the player's walk as it is, and earns nothing. */
export function showSolution(): void {
  withBestWay(
    () => [],
    async (path, isCurrent) => {
      if (!path) throw new Error("This maze has no solution.");
      const stride = Math.ceil(path.length / TRAIL) || 1;
      for (let made = 0; made < path.length + stride && isCurrent(); made += stride) {
        await inTurn(async () => {
          const now = await walkOn(path.slice(0, made));
          game.isShowing = true;
          [byId("onward").hidden, byId("my-walk").hidden] = [true, false];
          showPanel({ ...now, win: made < path.length ? null : { stars: 0, title: "That is the way", text: "Now try it yourself.", isOver: true } });
          say("This is the solution. Your own walk is kept.");
        });
        await new Promise((resolve) => setTimeout(resolve, Math.min(STEP_MS, (PLAYBACK_MS * stride) / path.length)));
      }
    },
  );
}

async function findPar(opened: Game): Promise<void> {
  const found = await searcher.ask("solve", { maze: opened.maze }).finally(() => (byId("par").textContent = "?"));
  await inTurn(async () => {
    if (opened !== game) return;
    if (found.verdict !== "solved") {
      say(found.verdict === "impossible" ? `This maze is impossible. ${sentence(found.reason)}` : "The best answer could not be worked out here.", "bad");
      return;
    }
    [game.best, byId("par").textContent] = [found.best, found.par];
    if (game.walk?.win && !game.isShowing) show(await walkOn(taken()));
  });
}

export function openMaze(maze: string): void {
  searcher.cancel();
  act(async () => {
    const { path, made, solved } = loadAttempt(maze);
    game = { maze, path, made, walk: null, best: null, isLost: false, isShowing: false };
    byId("par").textContent = "…";
    const about = await quick.ask("describe", { maze });
    showAbout(about);
    drawBoard(about);
    let now = await walkOn(taken());
    // A stored walk that wins, but is not marked as solved, is a solution that was only watched.
    if (now.win && !solved) now = await walkOn([]);
    game.made = now.trail.length;
    show(now);
    document.body.dataset.ready = "";
    performance.mark("ready");
    attempt(findPar.bind(null, game), say);
  });
}

onBoardClick(
  (corridor) => {
    take(() => corridor);
  },
  (room) => {
    take((now) => {
      const ways = now.doors.filter((door) => door.to === room);
      const open = ways.filter((door) => door.legal);
      if (open.length > 1) tell(`Which way: ${open.map((door) => door.operation).join(" or ")}?`);
      else if (ways.length === 0 && room !== now.room) tell("You cannot get there in one move.", "bad");
      return open.length > 1 ? undefined : (open[0] ?? ways[0])?.corridor;
    });
  },
);

byId("doors").addEventListener("click", ({ target }) => {
  const corridor = target instanceof Element ? target.closest<HTMLElement>(".door")?.dataset.corridor : undefined;
  if (corridor) take(() => Number(corridor));
});
