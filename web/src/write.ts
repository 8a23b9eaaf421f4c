// The setter's view: an editor, with the picture and the verdict beside it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { byId, download, make, picture, sentence } from "./dom";
import { Engine, Searcher, quick } from "./engine";
import { attempt, offer, on } from "./notices";
import { play } from "./play";
import { loadDraft, saveDraft } from "./progress";
import type { Inspection, Pack, Verdict } from "./protocol";
import { link } from "./share";
import { showPack } from "./teach";
import { showView } from "./views";

const SAMPLE = `# Change anything. The picture and the verdict follow.
2026 => 2027
left <-> middle: +7, /2
middle <-> right: *3, -5
enter left
exit right
`;
/** How long typing must pause before the maze is read. */
const PAUSE_MS = 200;
/** One byte past the engine's limit, so that it can name that. */
const MOST_BYTES = 8 * 2 ** 20 + 1;
const [reader, searcher] = [new Engine(), new Searcher(byId("write-busy"))];
let maze: Inspection["maze"] = null;
let [fileName, timer] = ["maze.maze", 0];
let editor: EditorView | undefined;

function tell(heading: string, tone: string, ...details: (Node | string)[]): void {
  byId("verdict").replaceChildren(make("h3", tone, heading), ...details.map((detail) => make("p", "", detail)));
}

function showVerdict(found: Verdict): void {
  if (found.verdict !== "solved") {
    tell(found.verdict === "impossible" ? "Impossible" : "Unknown", "bad", sentence(found.reason));
    return;
  }
  const grade = found.difficulty === null ? "" : ` Difficulty ${found.difficulty.toFixed(1)}.`;
  tell("Solved", "good", sentence(found.summary) + grade, make("code", "", found.line ?? "It is too long to write out."));
}

async function inspect(view: EditorView): Promise<void> {
  const { doc } = view.state;
  saveDraft(doc.toString());
  const found = await reader.ask("inspect", { maze: doc.toString() });
  if (doc !== view.state.doc) return;
  const problems = found.problems.map((problem) => ({ ...problem, from: Math.min(problem.from, doc.length), to: Math.min(problem.to, doc.length) }));
  view.dispatch(setDiagnostics(view.state, problems));
  byId("problems").replaceChildren(...problems.map(({ from, severity, message }) => make("li", severity, `Line ${doc.lineAt(from).number}: ${message}`)));
  maze = found.maze;
  for (const button of byId("maze-tools").querySelectorAll("button")) button.disabled = !maze;
  byId("preview").classList.toggle("stale", !maze);
  if (!maze) {
    tell("Not a maze yet", "");
    return;
  }
  byId("preview").replaceChildren(picture(maze.picture));
  tell("Searching…", "");
  showVerdict(await searcher.ask("solve", { maze: maze.text }));
}

function changed(view: EditorView): void {
  searcher.cancel();
  clearTimeout(timer);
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

function pack(): Pack {
  return { title: "My maze", mazes: maze ? [maze.text] : [] };
}

async function openFile(): Promise<void> {
  const input = byId("open-file", HTMLInputElement);
  const file = input.files?.[0];
  if (!file || !editor) return;
  const bytes = Array.from(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  input.value = "";
  const insert = await quick.ask("decode", { name: file.name, bytes });
  fileName = file.name;
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
}

/** The editor is made when it is first wanted, so that the page opens sooner. */
export function startWriting(): void {
  if (editor) return;
  const listener = EditorView.updateListener.of(({ docChanged, view }) => {
    if (docChanged) changed(view);
  });
  const keys = keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]);
  const label = EditorView.contentAttributes.of({ "aria-label": "The maze" });
  const extensions = [lineNumbers(), history(), keys, label, listener, EditorView.lineWrapping];
  const view = (editor = new EditorView({ doc: loadDraft() ?? SAMPLE, parent: byId("editor"), extensions }));
  changed(view);
  on("open-file", "change", openFile);
  on("save-file", "click", () => {
    download(fileName, "text/plain", view.state.doc.toString());
  });
  on("play-maze", "click", () => {
    play(pack());
  });
  on("print-maze", "click", async () => {
    await showPack(pack());
    showView("teach");
  });
  on("share-maze", "click", () => offer("A link to this maze", link(pack())));
  on("copy-call", "click", () => offer("The macro call", maze?.call ?? ""));
}
