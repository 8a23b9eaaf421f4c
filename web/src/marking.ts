// Marks a class's answers to the open set.

import { playlistOf } from "./data/shelf";
import { byId, download, make, refill, sentence } from "./dom";
import { Searcher } from "./engine";
import { attempt, on } from "./notices";
import { openSet, watchOpenSet } from "./open-set";
import type { Mark, Markbook, Marks, Scope } from "./protocol";

const OUTCOMES = { shortest: "Best possible", legal: "Right", unclear: "Unclear", illegal: "Not right", unreadable: "Could not read", "no answer": "No answer" };
const searcher = new Searcher(byId("mark-busy"));
const which = byId("which", HTMLSelectElement);
const answers = byId("answers", HTMLTextAreaElement);

/** The columns that the teacher has chosen, counted from 1. The marker finds the others. */
let chosen: { nameColumn: number | null; answerColumns: number[] } = { nameColumn: null, answerColumns: [] };
let csv = "";

/** Marks are of one set, puzzle and sheet, and go when any of those changes. */
function clearMarks(): void {
  searcher.cancel();
  chosen = { nameColumn: null, answerColumns: [] };
  byId("results").hidden = true;
}

/** Lists the open set's puzzles, by their tasks. */
export function offerPuzzles(tasks: string[]): void {
  const whole = [new Option("The whole set if there is a column for each, or else puzzle 1", "suitable"), new Option("The whole set, a column each", "all")];
  which.replaceChildren(...(tasks.length > 1 ? whole : []), ...tasks.map((task, index) => new Option(`${index + 1}. ${task}`, String(index))));
}

/** Adds a file that was handed in. */
export function addAnswers(text: string): void {
  answers.value = [answers.value.trimEnd(), text].filter(Boolean).join("\n");
  clearMarks();
}

function columnChooser(label: string, columns: string[], used: number | undefined, choose: (column: number) => void): HTMLElement {
  const select = make("select", "", new Option("Choose a column", ""), ...columns.map((column, index) => new Option(column, String(index + 1))));
  select.value = String(used ?? "");
  select.dataset.key = label;
  select.addEventListener("change", () => {
    choose(Number(select.value));
    attempt(mark);
  });
  return make("label", "grows", label, select);
}

/** Shows which column is read as what, and lets the teacher change each. */
function showColumns(found: Marks, puzzles: number): void {
  const used = "rows" in found ? found.answerColumns : chosen.answerColumns;
  const usedName = "rows" in found ? found.nameColumns[0] : (chosen.nameColumn ?? undefined);
  const names = columnChooser("Column of names", found.columns, usedName, (column) => (chosen.nameColumn = column || null));
  // With only the first column given, the others are taken to follow it.
  const shown = used.length < puzzles ? 1 : puzzles;
  const each = Array.from({ length: shown }, (_, index) =>
    columnChooser(puzzles > 1 ? `Column of answers to puzzle ${index + 1}` : "Column of answers", found.columns, used[index], (column) => {
      chosen.answerColumns = column ? Array.from({ length: shown }, (_, at) => (at === index ? column : (used[at] ?? column))) : [];
    }),
  );
  refill(byId("columns"), [names, ...each]);
}

function markCell({ outcome, isRight, totals, comment }: Mark, hasComment: boolean): HTMLElement {
  const isShort = totals !== null && !isRight;
  const cell = make("td", isRight ? "right" : outcome === "illegal" || isShort ? "wrong" : "", make("b", "", isShort ? "Not the best total" : OUTCOMES[outcome]));
  if (totals) cell.append(make("small", "", `Total ${totals.own}, best ${totals.best}.`));
  else if (hasComment && outcome !== "shortest" && outcome !== "no answer") cell.append(make("small", "", sentence(comment)));
  return cell;
}

function showMarks({ rows, notes }: Markbook, puzzles: number): void {
  const headings = puzzles > 1 ? [...Array.from({ length: puzzles }, (_, index) => `Puzzle ${index + 1}`), "Points"] : ["Result", "Comment"];
  const heading = (text: string, scope: string) => Object.assign(make("th", "", text), { scope });
  byId("mark-headings").replaceChildren(...["Name", ...headings].map((text) => heading(text, "col")));
  const lines = rows.map(({ name, marks, points }) => {
    const comment = marks[0] && marks[0].outcome !== "no answer" ? sentence(marks[0].comment) : "";
    return make("tr", "", heading(name, "row"), ...marks.map((one) => markCell(one, puzzles > 1)), make("td", "", puzzles > 1 ? String(points) : comment));
  });
  byId("mark-rows").replaceChildren(...lines);
  byId("mark-notes").replaceChildren(...notes.map((note) => make("li", "", note)));
}

function scope(): Scope {
  if (which.value === "suitable") return "suitable";
  return which.value === "all" ? "set" : { puzzle: Number(which.value) };
}

async function mark(): Promise<void> {
  const set = openSet();
  if (!set) return;
  searcher.cancel();
  byId("marks").hidden = true;
  const found = await searcher.ask("mark", { mazes: playlistOf(set).mazes, class: answers.value, scope: scope(), ...chosen });
  const puzzles = found.puzzle === null ? set.puzzles.length : 1;
  byId("results-title").textContent = found.puzzle === null ? "Marks for the whole set" : `Marks for puzzle ${found.puzzle + 1}`;
  byId("mark-doubt").textContent = "doubt" in found ? sentence(found.doubt) : "";
  byId("marks").hidden = "doubt" in found;
  byId("results").hidden = false;
  showColumns(found, puzzles);
  if ("rows" in found) {
    csv = found.csv;
    showMarks(found, puzzles);
  }
  if (!byId("results").contains(document.activeElement)) byId("results").focus();
}

export function startMarking(): void {
  on("marking", "submit", mark);
  on("which", "change", clearMarks);
  on("answers", "input", clearMarks);
  on("save-marks", "click", () => {
    download(`${openSet()?.title ?? ""} marks.csv`, "text/csv", csv);
  });
  let marked = "";
  watchOpenSet(() => {
    const set = openSet();
    const now = JSON.stringify([set?.id, set?.puzzles]);
    if (now !== marked) clearMarks();
    marked = now;
  });
}
