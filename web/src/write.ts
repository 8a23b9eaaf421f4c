// The setter's view: an editor, with the picture and the verdict beside it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { byId, download, make, picture, sentence } from "./dom";
import { type Draft, allDrafts, deleteDraft, newDraft, saveDraft } from "./drafts";
import { Engine, Searcher, quick } from "./engine";
import { attempt, notify, offer, offerLink, on } from "./notices";
import { play } from "./play";
import type { Pack, Verdict } from "./protocol";
import { link } from "./share";
import { allSets, loadSet, saveSet, shelve } from "./shelf";
import { showSet } from "./teach";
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
const [reader, searcher, copier] = [new Engine(), new Searcher(byId("write-busy")), new Searcher(byId("copy-busy"))];
const [drafts, sets] = [byId("drafts", HTMLSelectElement), byId("into-set", HTMLSelectElement)];
let draft = newDraft(SAMPLE);
let timer = 0;
let editor: EditorView | undefined;

function tell(heading: string, tone: string, ...details: (Node | string)[]): void {
  byId("verdict").replaceChildren(make("h3", tone, heading), ...details.map((detail) => make("p", "", detail)));
}

function showVerdict(found: Verdict): void {
  if (found.verdict !== "solved") {
    tell(found.verdict === "impossible" ? "Impossible" : "Unknown", "bad", sentence(found.reason));
    return;
  }
  tell("Solved", "good", sentence(found.summary), Object.assign(make("code", "", found.line ?? "It is too long to write out."), { tabIndex: 0 }));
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
  const problems = found.problems.map((problem) => ({ ...problem, from: Math.min(problem.from, doc.length), to: Math.min(problem.to, doc.length) }));
  view.dispatch(setDiagnostics(view.state, problems));
  byId("problems").replaceChildren(...problems.map(({ from, severity, message }) => make("li", severity, `Line ${doc.lineAt(from).number}: ${message}`)));
  const { maze } = found;
  for (const button of byId("maze-tools").querySelectorAll("button")) button.disabled = !maze;
  byId("preview").classList.toggle("stale", !maze);
  if (!maze) {
    tell("Not a maze yet", "");
    return;
  }
  byId("preview").replaceChildren(picture(maze.picture));
  tell("Searching…", "");
  const verdict = await searcher.ask("solve", { maze: maze.text });
  showVerdict(verdict);
  if (verdict.verdict === "solved") await showDifficulty(maze.text);
}

function changed(view: EditorView): void {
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

/** The text as it is now, whatever the picture and the verdict have got to. */
async function pack(): Promise<Pack> {
  const { maze } = await quick.ask("inspect", { maze: draft.text });
  if (!maze) throw new Error("This is not a maze yet. Mend what is marked first.");
  return { title: maze.title ?? "My maze", mazes: [maze.text] };
}

function listDrafts(): void {
  const all = [draft, ...allDrafts().filter(({ key }) => key !== draft.key)];
  const label = ({ text }: Draft) => text.replace(/^\s*#.*$/gm, "").trim().replace(/\s*\n\s*/g, "; ").slice(0, 50) || "Empty";
  drafts.replaceChildren(...all.map((each) => new Option(label(each), each.key)));
}

function listSets(): void {
  const chosen = sets.value;
  sets.replaceChildren(new Option("A new set", ""), ...allSets().map((set) => new Option(set.title, set.key, false, set.key === chosen)));
}

function typed(view: EditorView): void {
  draft = saveDraft(draft, view.state.doc.toString());
  listDrafts();
  changed(view);
}

function edit(chosen: Draft): void {
  const listener = EditorView.updateListener.of(({ docChanged, view }) => {
    if (docChanged) typed(view);
  });
  const keys = keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]);
  const label = EditorView.contentAttributes.of({ "aria-label": "The maze", tabindex: "0" });
  const extensions = [lineNumbers(), history(), keys, label, listener, EditorView.lineWrapping];
  draft = chosen;
  editor?.setState(EditorState.create({ doc: chosen.text, extensions }));
  listDrafts();
  if (editor) changed(editor);
}

/** Opens a text as a draft of its own. The one before stays among the drafts. */
export function openText(text: string, file?: string): void {
  showView("write");
  startWriting();
  const [last, opened] = [draft, allDrafts().find((known) => known.text === text) ?? newDraft(text, file)];
  edit(saveDraft(opened, text));
  if (last.text !== SAMPLE && last.text !== text) notify("Your earlier text is kept under “Drafts”.", edit.bind(null, last));
}

async function collect(): Promise<void> {
  const [written, set] = [await pack(), loadSet(sets.value)];
  const saved = set ? saveSet({ ...set, mazes: [...new Set([...set.mazes, ...written.mazes])] }) : shelve({ ...written, title: "My mazes" });
  sets.value = saved.key;
  await showSet(saved);
  byId("collected").textContent = `“${saved.title}” now has ${saved.mazes.length}. It is under “For a class”.`;
}

/** The editor is made when it is first wanted, so that the page opens sooner. */
export function startWriting(): void {
  if (editor) return;
  editor = new EditorView({ parent: byId("editor") });
  edit(allDrafts()[0] ?? draft);
  listSets();
  addEventListener("shelf", listSets);
  addEventListener("storage", listSets);
  addEventListener("storage", listDrafts);
  on("drafts", "change", () => {
    edit(allDrafts().find(({ key }) => key === drafts.value) ?? draft);
  });
  on("new-draft", "click", () => {
    edit(newDraft(SAMPLE));
  });
  on("delete-draft", "click", () => {
    const last = draft;
    if (!confirm("Delete this draft?")) return;
    deleteDraft(last);
    edit(allDrafts()[0] ?? newDraft(SAMPLE));
    notify("The draft has been deleted.", openText.bind(null, last.text, last.file));
  });
  on("save-file", "click", () => {
    download(draft.file, "text/plain", draft.text);
  });
  on("play-maze", "click", async () => {
    play(await pack());
  });
  on("print-maze", "click", async () => {
    await showSet(shelve(await pack()));
    showView("teach");
  });
  on("collect", "click", collect);
  on("share-maze", "click", async () => offerLink("A link to this maze", link(await pack())));
  on("copy-call", "click", async () => {
    const [maze = ""] = (await pack()).mazes;
    await offer("The macro call", await copier.ask("rust", { maze }));
  });
}
