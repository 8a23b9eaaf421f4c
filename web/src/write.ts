// The setter's view: an editor on one of the drafts, and what can be done with its maze.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { type Draft, drafts, hold, latestDraft, nameOf, newDraft, saveDraft } from "./data/drafts";
import { type Playlist, type Puzzle, type PuzzleSet, addSet, changeSet, findOrAddSet, newPuzzle, replacePuzzle, sets } from "./data/shelf";
import { remember, tab } from "./data/tab";
import { byId, download } from "./dom";
import { Searcher, quick } from "./engine";
import { notify, offer, offerLink, on } from "./notices";
import { chooseSet } from "./open-set";
import { play } from "./play";
import { link } from "./share";
import { reconsider } from "./verdict";
import { showView } from "./views";

const INVITATION = "# Change anything. The picture and the verdict follow.";
const SAMPLE = `${INVITATION}
2026 => 2027
left <-> middle: +7, /2
middle <-> right: *3, -5
enter left
exit right
`;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const copier = new Searcher(byId("copy-busy"));
const draftList = byId("drafts", HTMLSelectElement);
const setList = byId("into-set", HTMLSelectElement);

/** The draft as the editor shows it. A new one is stored only once it has been typed in. */
let draft = newDraft(SAMPLE);
let editor: EditorView | undefined;

/** The text as it is now, whatever the picture and the verdict have got to. */
async function written(): Promise<Playlist & { mazes: [string] }> {
  const { maze } = await quick.ask("inspect", { maze: draft.text });
  if (!maze) throw new Error("This is not a maze yet. Mend what is marked first.");
  if (maze.kind !== "plain") throw new Error("A table or a wide board cannot be played or printed.");
  return { title: maze.title ?? "My maze", mazes: [maze.text] };
}

/** Drafts keep their places in the list, so that the arrow keys reach them all. */
function listDrafts(): void {
  const stored = drafts.all();
  const all = stored.some(({ id }) => id === draft.id) ? stored : [draft, ...stored];
  const label = (each: Draft) => nameOf(each, INVITATION) + (each.time ? ` · ${DATE.format(each.time)}` : "");
  draftList.replaceChildren(...all.map((each) => new Option(label(each), each.id, false, each.id === draft.id)));
}

/** The puzzle that the draft was opened from, if it is still in its set. */
function corrected(): { set: PuzzleSet; puzzle: Puzzle } | null {
  const set = sets.get(draft.corrects?.set ?? "");
  const puzzle = set?.puzzles.find(({ id }) => id === draft.corrects?.puzzle);
  return set && puzzle ? { set, puzzle } : null;
}

function listSets(chosen = setList.value): void {
  setList.replaceChildren(new Option("A new set", ""), ...sets.all().map(({ id, title }) => new Option(title, id, false, id === chosen)));
  const source = corrected();
  byId("correct").hidden = !source;
  byId("correct").textContent = source && `Replace puzzle ${source.set.puzzles.indexOf(source.puzzle) + 1} of “${source.set.title}”`;
}

function changed(view: EditorView): void {
  copier.cancel();
  byId("collected").textContent = "";
  reconsider(view);
}

function makeCurrent(chosen: Draft): void {
  draft = chosen;
  remember({ draft: draft.id });
  hold(drafts.get(draft.id) && draft.id);
}

/** Shows another tab's change to this draft. Only the part that differs is replaced, so the cursor stays. */
function follow(view: EditorView, stored: Draft): void {
  const [old, { text }] = [view.state.doc.toString(), stored];
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === text[from]) from += 1;
  while (from + kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept += 1;
  draft = stored;
  view.dispatch({ changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) }, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
}

function edit(chosen: Draft): void {
  const listener = EditorView.updateListener.of(({ docChanged, transactions, view }) => {
    if (!docChanged) return;
    if (!transactions.some((change) => change.annotation(Transaction.remote))) makeCurrent(saveDraft(draft, view.state.doc.toString()));
    changed(view);
  });
  const keys = keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]);
  const label = EditorView.contentAttributes.of({ "aria-label": "The maze", tabindex: "0" });
  const extensions = [lineNumbers(), history(), keys, label, listener, EditorView.lineWrapping];
  makeCurrent(chosen);
  editor?.setState(EditorState.create({ doc: chosen.text, extensions }));
  listDrafts();
  listSets();
  if (editor) changed(editor);
}

function editStored(id: string): void {
  edit(drafts.get(id) ?? draft);
}

/** Opens a text as a draft of its own. The one before stays among the drafts. */
export function openText(text: string, details: Partial<Pick<Draft, "file" | "corrects">> = {}): void {
  showView("write");
  startWriting();
  const last = draft.id;
  const known = drafts.all().find((other) => other.text === text && (other.corrects === null || other.corrects.puzzle === details.corrects?.puzzle));
  edit(saveDraft({ ...(known ?? newDraft(text)), ...details }, text));
  const isCurrent = () => drafts.get(last) !== null;
  if (last !== draft.id && isCurrent()) notify("Your earlier text is kept under “Drafts”.", { isCurrent, undo: editStored.bind(null, last) });
}

/** Opens a maze with one statement on each line. */
export async function editMaze(text: string, corrects: Draft["corrects"] = null): Promise<void> {
  openText(await quick.ask("asFile", { maze: text }).catch(() => text), { corrects });
}

function deleteDraft(): void {
  if (!confirm("Delete this draft?")) return;
  const { id, text } = draft;
  // Another tab may have typed in it while the question was open.
  if ((drafts.get(id) ?? draft).text !== text) throw new Error("This draft has just been changed in another tab, so it was kept.");
  const { isCurrent, undo } = drafts.delete(id);
  edit(latestDraft() ?? newDraft(SAMPLE));
  const restore = () => {
    undo();
    editStored(id);
  };
  notify("The draft has been deleted.", { isCurrent, undo: restore });
}

async function collect(): Promise<void> {
  const chosen = setList.value;
  const { mazes } = await written();
  if (chosen) changeSet(chosen, ({ puzzles }) => ({ puzzles: puzzles.some(({ maze }) => maze === mazes[0]) ? puzzles : [...puzzles, newPuzzle(mazes[0])] }));
  const set = sets.get(chosen || addSet({ title: "My mazes", mazes }));
  if (!set) return;
  chooseSet(set.id);
  listSets(set.id);
  byId("collected").textContent = `“${set.title}” now has ${set.puzzles.length}. It is under “For a class”.`;
}

async function correct(): Promise<void> {
  const source = corrected();
  const { mazes } = await written();
  if (!source) return;
  const change = replacePuzzle(source.set.id, source.puzzle, mazes[0]);
  chooseSet(source.set.id);
  showView("teach");
  notify("The puzzle has been replaced.", change);
}

/** The editor is made when it is first wanted, so that the page opens sooner. */
export function startWriting(): void {
  if (editor) return;
  editor = new EditorView({ parent: byId("editor") });
  edit(tab.draft === null ? (latestDraft() ?? draft) : (drafts.get(tab.draft) ?? draft));
  addEventListener("pagehide", hold.bind(null, null));
  addEventListener("pageshow", () => {
    makeCurrent(draft);
  });
  sets.watch(listSets);
  drafts.watch(() => {
    // Another tab may have changed or deleted this draft. Only the sample is shown without being stored.
    const stored = drafts.get(draft.id);
    if (stored && editor && stored.text !== draft.text) follow(editor, stored);
    if (stored || draft.text === SAMPLE) listDrafts();
    else edit(latestDraft() ?? newDraft(SAMPLE));
  });
  on("drafts", "change", () => {
    editStored(draftList.value);
  });
  on("new-draft", "click", () => {
    edit(newDraft(SAMPLE));
  });
  on("delete-draft", "click", deleteDraft);
  on("save-file", "click", () => {
    download(draft.file, "text/plain", draft.text);
  });
  on("play-maze", "click", async () => {
    play(await written());
  });
  on("print-maze", "click", async () => {
    chooseSet(findOrAddSet(await written()));
    showView("teach");
  });
  on("collect", "click", collect);
  on("correct", "click", correct);
  on("share-maze", "click", async () => offerLink("A link to this maze", link(await written())));
  // Any edit cancels the search, so the call is always of the text as it is now.
  on("copy-call", "click", async () => offer("The macro call", await copier.ask("rust", { maze: draft.text })));
}
