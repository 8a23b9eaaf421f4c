// The teacher's view: make a set or take one from the shelf, then play, print and share it.

import { byId, download, make, picture } from "./dom";
import { Searcher, quick } from "./engine";
import { markSet, startMarking } from "./marking";
import { attempt, notify, offerLink, on } from "./notices";
import { play } from "./play";
import { printSheet } from "./print";
import type { Description, Order } from "./protocol";
import { link, pupilsPage } from "./share";
import { type Shelved, allSets, deleteSet, loadSet, openSet, rememberOpenSet, saveSet, shelve } from "./shelf";

const UNTITLED = "Number mazes";
const RARE = "Each needs just one best answer, which is rare with these choices: tick more operations, or pick another shape.";
const searcher = new Searcher(byId("teach-busy"));
const [form, printing] = [byId("order", HTMLFormElement), byId("printing", HTMLFormElement)];
const title = byId("pack-title", HTMLInputElement);
let shown: Shelved = { key: "", title: UNTITLED, mazes: [], order: null };

function fields(from: HTMLFormElement, name: string): string[] {
  return new FormData(from).getAll(name).filter((value) => typeof value === "string");
}

function button(text: string, label: string, work: () => Promise<void> | void): HTMLElement {
  const made = Object.assign(make("button", "", text), { ariaLabel: label });
  made.addEventListener("click", attempt.bind(null, work, notify));
  return made;
}

/** Changes the open set as it is stored now, which another tab may have added to. */
function change(how: (set: Shelved) => Partial<Shelved>): Shelved {
  const stored = loadSet(shown.key) ?? shown;
  return (shown = saveSet({ ...stored, ...how(stored) }));
}

function card(about: Description, index: number): HTMLElement {
  const drawing = make("span", "", picture(about.picture));
  drawing.ariaHidden = "true";
  const opener = make("button", "card", make("span", "", make("b", "", `${index + 1}. `), about.task), drawing);
  opener.addEventListener("click", () => {
    play(shown, index);
  });
  return make("li", "", opener, button("Swap", `Swap puzzle ${index + 1}`, swap.bind(null, index)));
}

export async function showSet(set: Shelved): Promise<void> {
  const described = await Promise.all(set.mazes.map((maze) => quick.ask("describe", { maze })));
  [shown, title.value] = [set, set.title];
  rememberOpenSet(set);
  byId("cards").replaceChildren(...described.map(card));
  markSet(set, described.map((about) => about.task));
  byId("made").hidden = false;
  showShelf();
}

function showShelf(): void {
  const items = allSets().map((set) => {
    const count = `${set.mazes.length} ${set.mazes.length === 1 ? "puzzle" : "puzzles"}`;
    const opener = button(set.title, `Open ${set.title}, ${count}`, showSet.bind(null, set));
    opener.append(make("small", "", ` ${count}`));
    opener.ariaCurrent = set.key === shown.key ? "true" : null;
    return make("li", "", opener, button("Delete", `Delete ${set.title}`, remove.bind(null, set)));
  });
  byId("sets").replaceChildren(...items);
  byId("shelf").hidden = items.length === 0;
}

function remove(set: Shelved): void {
  if (!confirm(`Delete “${set.title}”?`)) return;
  deleteSet(set.key);
  if (set.key === shown.key) byId("made").hidden = true;
  notify(`“${set.title}” has been deleted.`, () => showSet(saveSet(set)));
}

function order(): Order {
  const shape = fields(form, "shape").find(Boolean) ?? null;
  const largest = shape === "largest";
  return { age: Number(fields(form, "age")[0]), signs: fields(form, "sign"), shape: largest ? "tiles" : shape, largest, harder: Number(fields(form, "harder")[0]) };
}

function invent(from: Order, count: number, beside: string[]): Promise<string[]> {
  if (from.signs.length === 0) throw new Error("Tick at least one operation.");
  searcher.cancel();
  return searcher.ask("generate", { ...from, count, beside, seed: Math.floor(Math.random() * 2 ** 32) });
}

async function generate(): Promise<void> {
  const say = (text: string) => (byId("teach-status").textContent = text);
  const [from, count] = [order(), Number(fields(form, "count")[0])];
  say("");
  const mazes = await invent(from, count, []);
  if (mazes.length > 0) await showSet(shelve({ title: UNTITLED, mazes }, from));
  say(mazes.length === count ? `${count} made, each with one best answer.` : `Only ${mazes.length} turned up. ${RARE}`);
}

async function swap(index: number): Promise<void> {
  const before = shown;
  const [maze] = await invent(before.order ?? order(), 1, before.mazes);
  if (maze === undefined) throw new Error(`No other puzzle turned up. ${RARE}`);
  if (before.key !== shown.key) return;
  await showSet(change(({ mazes }) => ({ mazes: mazes.map((own, at) => (at === index ? maze : own)) })));
  notify(`Puzzle ${index + 1} has been swapped.`, () => showSet(saveSet({ ...(loadSet(before.key) ?? before), mazes: before.mazes })));
}

function worksheet(...more: string[]): Promise<string> {
  const options = [...fields(printing, "option"), ...more];
  return searcher.ask("worksheet", { title: shown.title, mazes: shown.mazes, paper: fields(printing, "paper")[0] ?? "a4", options });
}

async function tickUsualSigns(): Promise<void> {
  const usual = await quick.ask("signs", { age: Number(fields(form, "age")[0]) });
  for (const box of form.querySelectorAll<HTMLInputElement>("[name=sign]")) box.checked = usual.includes(box.value);
}

export function startTeaching(): void {
  on("age", "change", tickUsualSigns);
  on("order", "submit", generate);
  on("printing", "submit", () => worksheet().then(printSheet));
  on("print-key", "click", () => worksheet("keyAlone").then(printSheet));
  on("pack-title", "input", () => {
    markSet(change(() => ({ title: title.value.trim() || UNTITLED })), []);
  });
  on("play-pack", "click", () => {
    play(shown);
  });
  on("share-pack", "click", () => offerLink("A link to these puzzles", link(shown)));
  on("save-sheet", "click", async () => {
    download(`${shown.title} worksheet.html`, "text/html", await worksheet());
  });
  on("save-page", "click", () => {
    download(`${shown.title}.html`, "text/html", pupilsPage(shown));
  });
  for (const event of ["shelf", "storage"]) addEventListener(event, showShelf);
  startMarking();
  showShelf();
  const earlier = openSet();
  if (earlier) attempt(() => showSet(earlier));
}
