// One puzzle being played. The engine judges every move; this keeps the path and shows the result.

import { drawBoard, onBoardClick } from "./board";
import { type Attempt, attemptOf, attempts } from "./data/progress";
import { byId, counted, sentence } from "./dom";
import { Searcher, quick } from "./engine";
import { attempt } from "./notices";
import { TRAIL, say, showAbout, showPanel, showSolutionStep } from "./panel";
import type { Best, Walk } from "./protocol";

/** The pause between the moves of a solution that is shown, and the longest that all may take. */
const STEP_MS = 650;
const PLAYBACK_MS = 20_000;
const searcher = new Searcher(byId("play-busy"));

interface Game {
  player: string;
  maze: string;
  /** The stored record as it was when the board was drawn. */
  work: Attempt;
  walk: Walk | null;
  best: Best | null;
  /** Whether the search for the best solution was cancelled. */
  needsPar: boolean;
  /** Whether a hint has found that the walk cannot win, and that is still so. */
  isLost: boolean;
  /** Whether the solution is on the board, in place of the player's walk. */
  isShowing: boolean;
}

function newGame(player: string, maze: string): Game {
  return { player, maze, work: attemptOf(player, maze), walk: null, best: null, needsPar: false, isLost: false, isShowing: false };
}

let game = newGame("", "");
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
  return game.work.path.slice(0, game.work.made);
}

/** The corridor that a hint has pointed to from where the walk is now. */
function hintedCorridor(): number | undefined {
  const { hint, made } = game.work;
  return hint?.made === made ? hint.corridor : undefined;
}

function walkOf({ path, made, hinted, won }: Attempt): Promise<Walk> {
  const hints = hinted.filter((place) => place < made).length;
  return quick.ask("walk", { maze: game.maze, path: path.slice(0, made), won, hints, best: game.best });
}

/** Says something, and with it that the walk is lost for as long as it is. */
function tell(text: string, tone = ""): void {
  const total = game.best?.total;
  const lost = `You cannot ${total ? `reach ${total}` : "win"} from here. Undo, or start again.`;
  say(game.isLost ? `${text} ${lost}`.trim() : text, game.isLost ? "bad" : tone);
}

function show(now: Walk): void {
  const { path, made } = game.work;
  game.walk = now;
  game.isShowing = false;
  showPanel(now, hintedCorridor());
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = String(made === 0);
  byId("redo").ariaDisabled = String(made >= path.length);
  const where = `You have ${[now.value, now.place ?? []].flat().join(" ")}.`;
  if (now.win?.isOver) say(`${where} ${now.win.title} ${now.win.text}`, "unseen");
  else if (now.win) tell(`You could stop here. ${now.win.text}`);
  else if (!now.doors.some((door) => door.legal)) say(`${now.missing ?? where} No move is left, so undo or start again.`, "bad");
  else if (now.isOutside) tell("Start on any tile marked IN.");
  else tell(now.missing ?? (made === 0 ? "Pick a move, on the picture or below it." : where));
}

/** Whether another tab has changed the player's work since the board was drawn. */
function isStale(): boolean {
  return JSON.stringify(attemptOf(game.player, game.maze)) !== JSON.stringify(game.work);
}

/** Draws the player's work as it is stored now. */
async function load(): Promise<void> {
  game.work = attemptOf(game.player, game.maze);
  game.isLost = false;
  const now = await walkOf(game.work);
  // The first release stored a solution that was only watched as a walk that wins but is not solved.
  if (now.win && !game.work.solved && !game.work.won) await goTo({ made: 0 });
  else if (now.trail.length < game.work.made) await goTo({ made: now.trail.length });
  else show(now);
}

/** Changes the player's work, if the engine allows every move of it. */
async function goTo(change: Partial<Attempt>): Promise<void> {
  const work = { ...game.work, ...change };
  const now = await walkOf(work);
  if (isStale()) {
    await load();
    tell("This puzzle was played on in another tab. Here is where it has got to.");
  } else if (now.refusal !== null) {
    tell(now.refusal, "bad");
  } else {
    const won = now.isBestWin ? work.path.slice(0, work.made) : work.won;
    game.work = { ...work, made: now.trail.length, solved: work.solved || (now.win?.isSolved ?? false), won };
    attempts.put(game.work);
    show(now);
    // A win cannot be judged without the par.
    if (now.win && game.needsPar) findPar();
  }
}

attempts.watch(() => {
  if (game.walk && isStale()) attempt(() => inTurn(() => (isStale() ? load() : undefined)), say);
});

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
    const { path, made, hinted } = game.work;
    const others = hinted.filter((place) => place !== made && (place < made || path[made] === corridor));
    await goTo({
      path: path[made] === corridor ? path : [...taken(), corridor],
      made: made + 1,
      hinted: corridor === hintedCorridor() ? [...others, made] : others,
      hint: null,
    });
  });
}

/** Redoes `by` moves, or undoes them if `by` is negative. */
export function step(by: number): void {
  act(async () => {
    if (!endShow()) await goTo({ made: Math.max(0, Math.min(game.work.path.length, game.work.made + by)) });
  });
  checkIfStillLost();
}

/** An undo may have led back to where the walk can win. If the player moves meanwhile, this asks again. */
function checkIfStillLost(): void {
  if (!game.isLost) return;
  const asked = turn;
  attempt(async () => {
    await queue;
    const rest = await searcher.ask("hint", { maze: game.maze, path: taken() });
    if (asked !== turn) checkIfStillLost();
    else if (rest && game.isLost) noteIfLost(rest);
  }, say);
}

/** Asks for the best way on, and uses it unless the player has moved meanwhile. */
function withBestWay(from: () => number[], use: (rest: number[] | null, isCurrent: () => boolean) => Promise<void> | void): void {
  const asked = (turn += 1);
  attempt(async () => {
    await queue;
    const rest = await searcher.ask("hint", { maze: game.maze, path: from() });
    if (asked === turn) await use(rest, () => asked === turn);
  }, say);
}

function noteIfLost(rest: number[] | null): void {
  game.isLost = rest === null;
  if (game.walk && !game.isShowing) show(game.walk);
}

export function hint(): void {
  withBestWay(taken, (rest) => {
    endShow();
    noteIfLost(rest);
    const door = game.walk?.doors.find(({ corridor }) => corridor === rest?.[0]);
    if (!game.walk || !door || !rest) return;
    // It is stored, so that the move still counts as hinted after a reload.
    game.work = { ...game.work, hint: { made: game.work.made, corridor: door.corridor } };
    attempts.put(game.work);
    showPanel(game.walk, door.corridor);
    say(`Try ${[door.operation, door.way ?? []].flat().join(" ")}. From here it takes ${counted(rest.length, "more move")}.`, "good");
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
          const now = await quick.ask("walk", { maze: game.maze, path: path.slice(0, made) });
          if (!isCurrent()) return;
          game.isShowing = true;
          showSolutionStep(now, made >= path.length);
          say("This is the solution. Your own walk is kept.");
        });
        await new Promise((resolve) => setTimeout(resolve, Math.min(STEP_MS, (PLAYBACK_MS * stride) / path.length)));
      }
    },
  );
}

function showPar(text: string, needsPar = false): void {
  const hadFocus = document.activeElement === byId("find-par");
  game.needsPar = needsPar;
  Object.assign(byId("par"), { textContent: text, hidden: needsPar });
  byId("find-par").hidden = !needsPar;
  if (hadFocus && !needsPar) byId("undo").focus();
}

export function findPar(): void {
  showPar("…");
  attempt(searchForPar.bind(null, game), say);
}

async function searchForPar(opened: Game): Promise<void> {
  const found = await searcher.ask("solve", { maze: opened.maze }).catch((error: unknown) => {
    if (opened === game) showPar("?", true);
    throw error;
  });
  await inTurn(async () => {
    if (opened !== game) return;
    showPar(found.verdict === "solved" ? found.par : "?");
    if (found.verdict !== "solved") {
      say(found.verdict === "impossible" ? `This maze is impossible. ${sentence(found.reason)}` : "The best answer could not be worked out here.", "bad");
      return;
    }
    game.best = found.best;
    // A win that came before the par has yet to be judged against it.
    if (game.walk?.win && !game.isShowing) await goTo({});
  });
}

export function openMaze(player: string, maze: string): void {
  searcher.cancel();
  act(async () => {
    game = newGame(player, maze);
    showPar("…");
    const about = await quick.ask("describe", { maze });
    showAbout(about);
    drawBoard(about);
    await load();
    document.body.dataset.ready = "";
    performance.mark("ready");
    findPar();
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
