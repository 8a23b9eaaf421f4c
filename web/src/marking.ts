// Marks a class's answers to the open set.

import { type AnswerFile, answers, answersTo, dropAnswersToDeletedSets } from "./data/answers";
import { playlistOf } from "./data/shelf";
import { byId, download, make, refill, sentence } from "./dom";
import { Searcher } from "./engine";
import { attempt, button, notify, on } from "./notices";
import { openSet, watchOpenSet } from "./open-set";
import type { Choices, Mark, Markbook, Marks } from "./protocol";

const OUTCOMES = { shortest: "Best possible", legal: "Right", unclear: "Unclear", illegal: "Not right", unreadable: "Could not read", "no answer": "No answer" };
const NO_ANSWER = OUTCOMES["no answer"];
const searcher = new Searcher(byId("mark-busy"));
const which = byId("which", HTMLSelectElement);
const box = byId("answers", HTMLTextAreaElement);
/** The first lines of a sheet, on which the teacher may say that the headings are. */
const HEADING_LINES = 10;
const NO_CHOICES: Choices = { nameColumn: null, answerColumns: [], headingLine: null, unnamedLines: null };

/** What the teacher has said about the sheet. The marker finds the rest, or asks. */
let chosen = { ...NO_CHOICES };
let csv = "";

/** Marks are of one set, puzzle and sheet, and go when any of those changes. */
function clearMarks(): void {
  searcher.cancel();
  chosen = { ...NO_CHOICES };
  byId("results").hidden = true;
}

/** Lists the open set's puzzles, by their tasks. */
export function offerPuzzles(tasks: string[]): void {
  const whole = tasks.length > 1 ? [new Option("The whole set", "all")] : [];
  which.replaceChildren(...whole, ...tasks.map((task, index) => new Option(`${index + 1}. ${task}`, String(index))));
}

/** Adds a file of answers to a set, unless it is there already. */
export function addAnswers(set: string, file: AnswerFile): void {
  const own = answersTo(set);
  if (!own.files.some(({ name, text }) => name === file.name && text === file.text)) answers.put({ ...own, files: [...own.files, file] });
}

function drawAnswers(set: string): void {
  const { text, files } = answersTo(set);
  if (box.value !== text) box.value = text;
  box.required = files.length === 0;
  const item = ({ name }: AnswerFile, index: number) => {
    const remove = () => {
      notify(`“${name}” has been removed.`, answers.put({ ...answersTo(set), files: files.filter((_, at) => at !== index) }));
    };
    return make("li", "", make("span", "", name), button("Remove", `Remove ${name}`, name, remove));
  };
  refill(byId("answer-files"), files.map(item));
}

/** Each option is a value and its text. Choosing one marks the answers again. */
function chooser(label: string, options: [string, string][], value: string | number | null, choose: (value: string) => void): HTMLElement {
  const select = make("select", "", new Option("Choose", ""), ...options.map(([own, text]) => new Option(text, own)));
  select.value = String(value ?? "");
  select.dataset.key = label;
  select.addEventListener("change", () => {
    choose(select.value);
    attempt(mark);
  });
  return make("label", "grows", label, select);
}

/** Shows which column is read as what, and lets the teacher change each. */
function columnChoosers(found: Marks, puzzles: number): HTMLElement[] {
  const columns = found.columns.map((column, index): [string, string] => [String(index + 1), column]);
  const used = "rows" in found ? found.answerColumns : chosen.answerColumns;
  const usedName = "rows" in found ? (found.nameColumns[0] ?? null) : chosen.nameColumn;
  const names = chooser("Column of names", columns, usedName, (column) => (chosen.nameColumn = Number(column) || null));
  // With only the first column given, the others are taken to follow it.
  const shown = used.length < puzzles ? 1 : puzzles;
  const each = Array.from({ length: shown }, (_, index) =>
    chooser(puzzles > 1 ? `Column of answers to puzzle ${index + 1}` : "Column of answers", columns, used[index] ?? null, (column) => {
      chosen.answerColumns = column ? Array.from({ length: shown }, (_, at) => (at === index ? Number(column) : (used[at] ?? Number(column)))) : [];
    }),
  );
  return columns.length > 0 ? [names, ...each] : [];
}

/** The other questions are shown once the marker has asked them. */
function showChoices(found: Marks, puzzles: number): void {
  const question = "doubt" in found ? found.question : null;
  const all = columnChoosers(found, puzzles);
  if (question === "headings" || chosen.headingLine !== null) {
    const lines = Array.from({ length: HEADING_LINES + 1 }, (_, line): [string, string] => [String(line), line ? `On line ${line}` : "There are none"]);
    all.unshift(chooser("Headings", lines, chosen.headingLine, (line) => (chosen.headingLine = line ? Number(line) : null)));
  }
  if (question === "unnamedLines" || chosen.unnamedLines !== null) {
    const kinds: [string, string][] = [["join", "More of the answer above"], ["pupil", "Another pupil"]];
    all.unshift(chooser("Such a line is", kinds, chosen.unnamedLines, (kind) => (chosen.unnamedLines = kind === "join" || kind === "pupil" ? kind : null)));
  }
  byId("choices").hidden = all.length === 0;
  refill(byId("columns"), all);
}

function markCell({ outcome, isRight, totals, comment }: Mark, hasComment: boolean): HTMLElement {
  const isShort = totals !== null && !isRight;
  const cell = make("td", isRight ? "right" : outcome === "illegal" || isShort ? "wrong" : "", make("b", "", isShort ? "Not the best total" : OUTCOMES[outcome]));
  if (totals) cell.append(make("small", "", `Total ${totals.own}, best ${totals.best}.`));
  else if (hasComment && outcome !== "shortest" && comment !== NO_ANSWER) cell.append(make("small", "", sentence(comment)));
  return cell;
}

function showMarks({ rows, notes }: Markbook, puzzles: number): void {
  const headings = puzzles > 1 ? [...Array.from({ length: puzzles }, (_, index) => `Puzzle ${index + 1}`), "Points"] : ["Result", "Comment"];
  const heading = (text: string, scope: string) => Object.assign(make("th", "", text), { scope });
  byId("mark-headings").replaceChildren(...["Name", ...headings].map((text) => heading(text, "col")));
  const lines = rows.map(({ name, marks, points }) => {
    const comment = marks[0] && marks[0].comment !== NO_ANSWER ? sentence(marks[0].comment) : "";
    return make("tr", "", heading(name, "row"), ...marks.map((one) => markCell(one, puzzles > 1)), make("td", "", puzzles > 1 ? String(points) : comment));
  });
  byId("mark-rows").replaceChildren(...lines);
  byId("marks").classList.toggle("with-points", puzzles > 1);
  byId("mark-notes").replaceChildren(...notes.map((note) => make("li", "", note)));
}

async function mark(): Promise<void> {
  const set = openSet();
  if (!set) return;
  searcher.cancel();
  byId("marks").hidden = true;
  const { text, files } = answersTo(set.id);
  const sources = text.trim() || files.length === 0 ? [{ name: "the box", text }, ...files] : files;
  const puzzle = which.value === "all" ? null : Number(which.value);
  const found = await searcher.ask("mark", { mazes: playlistOf(set).mazes, sources, puzzle, ...chosen });
  const puzzles = puzzle === null ? set.puzzles.length : 1;
  byId("results-title").textContent = puzzle === null ? "Marks for the whole set" : `Marks for puzzle ${puzzle + 1}`;
  byId("mark-doubt").textContent = "doubt" in found ? sentence(found.doubt) : "";
  byId("marks").hidden = "doubt" in found;
  byId("results").hidden = false;
  showChoices(found, puzzles);
  if ("rows" in found) {
    csv = found.csv;
    showMarks(found, puzzles);
  }
  if (!byId("results").contains(document.activeElement)) byId("results").focus();
}

export function startMarking(): void {
  dropAnswersToDeletedSets();
  on("marking", "submit", mark);
  on("which", "change", clearMarks);
  on("answers", "input", () => {
    const set = openSet();
    if (set) answers.put({ ...answersTo(set.id), text: box.value });
  });
  on("save-marks", "click", () => {
    download(`${openSet()?.title ?? ""} marks.csv`, "text/csv", csv);
  });
  let marked = "";
  const redraw = () => {
    const { id = "", puzzles } = openSet() ?? {};
    const now = JSON.stringify([puzzles, answersTo(id)]);
    if (now === marked) return;
    marked = now;
    clearMarks();
    drawAnswers(id);
  };
  answers.watch(redraw);
  watchOpenSet(redraw);
}
