// Beside the editor: the problems in the text, and its picture and verdict.

import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { byId, make, picture, sentence } from "./dom";
import { Engine, Searcher } from "./engine";
import { attempt } from "./notices";
import type { Verdict } from "./protocol";

/** How long typing must pause before the maze is read. */
const PAUSE_MS = 200;
const reader = new Engine();
const searcher = new Searcher(byId("write-busy"));
let timer = 0;

function tell(heading: string, tone: string, ...details: (Node | string)[]): void {
  byId("verdict").replaceChildren(make("h3", tone, heading), ...details.map((detail) => make("p", "", detail)));
}

function showVerdict(found: Verdict): void {
  if (found.verdict !== "solved") {
    tell(found.verdict === "impossible" ? "Impossible" : "Unknown", "bad", sentence(found.reason));
    return;
  }
  tell("Solved", "good", sentence(found.summary), listing(found.line ?? "It is too long to write out."));
}

function listing(text: string): HTMLElement {
  return Object.assign(make("code", "", text), { tabIndex: 0 });
}

async function showTable(table: string): Promise<void> {
  const { summary, isSettled, lines, unsolved } = await searcher.ask("solveTable", { table });
  tell("A table of mazes", isSettled ? "good" : "bad", `The picture is of its first entry. ${summary}`, ...[...unsolved, lines.join("\n")].map(listing));
}

/** It can take far longer than the verdict, which stays if this is cancelled. */
async function showDifficulty(maze: string): Promise<void> {
  const summary = byId("verdict").querySelector("p");
  const bits = await searcher.ask("difficulty", { maze }).catch(() => null);
  if (bits !== null) summary?.append(` Difficulty ${bits.toFixed(1)}.`);
}

async function inspect(view: EditorView): Promise<void> {
  const { doc } = view.state;
  const found = await reader.ask("inspect", { maze: doc.toString() });
  if (doc !== view.state.doc) return;
  const { problem, maze } = found;
  const from = Math.min(problem?.from ?? 0, doc.length);
  view.dispatch(setDiagnostics(view.state, problem ? [{ ...problem, severity: "error", from, to: Math.min(problem.to, doc.length) }] : []));
  byId("problems").replaceChildren(...(problem ? [make("li", "error", `Line ${doc.lineAt(from).number}: ${problem.message}`)] : []));
  for (const button of byId("maze-tools").querySelectorAll("button")) button.disabled = !maze || (maze.kind !== "plain" && button.id !== "copy-call");
  byId("preview").classList.toggle("stale", !maze);
  if (!maze) {
    tell("Not a maze yet", "");
    return;
  }
  byId("preview").replaceChildren(maze.kind === "wide" ? make("p", "quiet", "This board has too many moves to draw or to play.") : picture(maze.picture));
  tell("Searching…", "");
  if (maze.kind === "table") {
    await showTable(maze.text);
    return;
  }
  const verdict = await searcher.ask("solve", { maze: maze.text });
  showVerdict(verdict);
  if (verdict.verdict === "solved" && maze.kind === "plain") await showDifficulty(maze.text);
}

/** Drops what was said of the last text, and starts on the new one. */
export function reconsider(view: EditorView): void {
  searcher.cancel();
  clearTimeout(timer);
  byId("verdict").replaceChildren();
  timer = window.setTimeout(() => {
    reader.cancel();
    attempt(
      () => inspect(view),
      (text) => {
        tell("Unknown", "bad", text);
      },
    );
  }, PAUSE_MS);
}
