// Marks a class's answers to the open set.

import { byId, download, make, sentence } from "./dom";
import { Searcher } from "./engine";
import { on } from "./notices";
import type { Marks, Pack } from "./protocol";
import { same } from "./share";

const OUTCOMES = { shortest: "Best possible", legal: "Right", unclear: "Unclear", illegal: "Not right", unreadable: "Could not read" };
const searcher = new Searcher(byId("mark-busy"));
const [which, answers] = [byId("which", HTMLSelectElement), byId("answers", HTMLTextAreaElement)];
const columns = [byId("name-column", HTMLSelectElement), byId("answer-column", HTMLSelectElement)] as const;
let [pack, csv] = [{ title: "", mazes: [] } as Pack, ""];

/** Marks are of one set, puzzle and sheet, and go when any of those changes. */
function clearMarks(): void {
  searcher.cancel();
  byId("marks").hidden = true;
  byId("mark-doubt").textContent = "";
}

function forgetColumns(): void {
  clearMarks();
  byId("columns").hidden = true;
  for (const select of columns) select.replaceChildren();
}

export function markSet(set: Pack, tasks: string[]): void {
  const isSame = same(pack, set);
  pack = set;
  if (isSame) return;
  const whole = tasks.length > 1 ? [new Option("The whole set, a column each", "all")] : [];
  which.replaceChildren(...tasks.map((task, index) => new Option(`${index + 1}. ${task}`, String(index))), ...whole);
  forgetColumns();
}

/** Adds a file that was handed in. */
export function addAnswers(text: string): void {
  answers.value = [answers.value.trimEnd(), text].filter(Boolean).join("\n");
  if (text.startsWith('"Name","Puzzle 1","Puzzle 2"') && pack.mazes.length > 1) which.value = "all";
  forgetColumns();
}

function showMarks({ rows, notes }: Extract<Marks, { rows: unknown }>): void {
  const puzzles = rows[0]?.marks.length ?? 1;
  const headings = puzzles > 1 ? [...Array.from({ length: puzzles }, (_, index) => `Puzzle ${index + 1}`), "Total"] : ["Result", "Comment"];
  const heading = (text: string, scope: string) => Object.assign(make("th", "", text), { scope });
  byId("mark-headings").replaceChildren(...["Name", ...headings].map((text) => heading(text, "col")));
  const lines = rows.map(({ name, marks, total }) => {
    const cells = marks.map(({ outcome, comment }) => {
      const why = puzzles > 1 && outcome !== "shortest" ? [make("small", "", sentence(comment))] : [];
      return make("td", outcome, make("b", "", OUTCOMES[outcome]), ...why);
    });
    return make("tr", "", heading(name, "row"), ...cells, make("td", "", puzzles > 1 ? String(total) : sentence(marks[0]?.comment ?? "")));
  });
  byId("mark-rows").replaceChildren(...lines);
  byId("mark-notes").replaceChildren(...notes.map((note) => make("p", "quiet", note)));
  byId("marks").hidden = false;
  byId("marks").focus();
}

async function mark(): Promise<void> {
  clearMarks();
  const mazes = which.value === "all" ? pack.mazes : pack.mazes.slice(Number(which.value), Number(which.value) + 1);
  const [nameColumn = null, answerColumn = null] = columns.map((select) => Number(select.value) || null);
  const found = await searcher.ask("mark", { mazes, class: answers.value, nameColumn, answerColumn });
  for (const select of columns) {
    const chosen = select.value;
    select.replaceChildren(new Option("Find it for me", ""), ...found.columns.map((column, index) => new Option(column, String(index + 1))));
    select.value = chosen;
  }
  byId("columns").hidden = found.columns.length <= 2 && "rows" in found;
  if ("doubt" in found) {
    byId("mark-doubt").textContent = sentence(found.doubt);
    return;
  }
  csv = found.csv;
  showMarks(found);
}

export function startMarking(): void {
  on("marking", "submit", mark);
  on("which", "change", clearMarks);
  on("answers", "input", forgetColumns);
  for (const select of columns) on(select.id, "change", clearMarks);
  on("save-marks", "click", () => {
    download(`${pack.title} marks.csv`, "text/csv", csv);
  });
}
