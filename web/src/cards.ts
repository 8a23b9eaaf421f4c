// The open set's puzzles as cards, each with the buttons that change the set.

import { type Puzzle, type PuzzleSet, changeSet, playlistOf, replacePuzzle, sets } from "./data/shelf";
import { byId, make, picture, refill } from "./dom";
import { Searcher, quick } from "./engine";
import { button, notify } from "./notices";
import { play } from "./play";
import type { Description } from "./protocol";
import { editMaze } from "./write";

const searcher = new Searcher(byId("swap-busy"));
/** The ids of the puzzles that are being swapped. */
const swapping = new Set<string>();

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A maze from a file may be one that cannot be played. Its card says why, and can be removed. */
export function describe(maze: string): Promise<Pick<Description, "task" | "picture">> {
  return quick.ask("describe", { maze }).catch((error: unknown) => ({ task: `This is no puzzle: ${error instanceof Error ? error.message : ""}`, picture: null }));
}

async function swap(id: string, puzzle: Puzzle, number: number): Promise<void> {
  const set = sets.get(id);
  if (!set || swapping.has(puzzle.id)) return;
  swapping.add(puzzle.id);
  const asked = searcher.ask("replace", { maze: puzzle.maze, order: set.order, beside: playlistOf(set).mazes, seed: newSeed() });
  const maze = await asked.finally(() => swapping.delete(puzzle.id));
  if (maze === null) throw new Error("No other puzzle like this one turned up. Edit it, or remove it.");
  notify(`Puzzle ${number} has been swapped.`, replacePuzzle(id, puzzle, maze));
}

function move(id: string, puzzle: Puzzle, by: number): void {
  changeSet(id, ({ puzzles }) => {
    const from = puzzles.findIndex((other) => other.id === puzzle.id);
    const moved = [...puzzles];
    if (from >= 0 && from + by >= 0) moved.splice(from + by, 0, ...moved.splice(from, 1));
    return { puzzles: moved };
  });
}

function remove(id: string, puzzle: Puzzle, number: number): void {
  const change = changeSet(id, ({ puzzles }) => ({ puzzles: puzzles.filter((other) => other.id !== puzzle.id) }));
  notify(`Puzzle ${number} has been removed.`, change);
}

export function drawCards(set: PuzzleSet, described: Pick<Description, "task" | "picture">[]): void {
  const cards = set.puzzles.map((puzzle, index) => {
    const number = index + 1;
    const tool = (text: string, label: string, work: () => Promise<void> | void) => button(text, label, text + puzzle.id, work);
    const opener = button("", null, puzzle.id, play.bind(null, playlistOf(set), index));
    const drawing = Object.assign(make("span", "", picture(described[index]?.picture ?? null)), { ariaHidden: "true" });
    opener.className = "card";
    opener.append(make("span", "", make("b", "", `${number}. `), described[index]?.task ?? ""), drawing);
    const earlier = tool("←", `Move puzzle ${number} earlier`, move.bind(null, set.id, puzzle, -1));
    const later = tool("→", `Move puzzle ${number} later`, move.bind(null, set.id, puzzle, 1));
    earlier.ariaDisabled = String(index === 0);
    later.ariaDisabled = String(number === set.puzzles.length);
    const tools = [
      tool("Swap", `Swap puzzle ${number}`, swap.bind(null, set.id, puzzle, number)),
      tool("Edit", `Edit puzzle ${number}`, editMaze.bind(null, puzzle.maze, { set: set.id, puzzle: puzzle.id })),
      tool("Remove", `Remove puzzle ${number}`, remove.bind(null, set.id, puzzle, number)),
    ];
    return make("li", "", opener, make("div", "card-tools", ...tools, earlier, later));
  });
  refill(byId("cards"), cards);
}
