// The teacher's view: make a set or take one from the shelf, then play, print and share it.

import { describe, drawCards, newSeed } from "./cards";
import { shelfAsText } from "./data/backup";
import { type Playlist, type PuzzleSet, addSet, changeSet, playlistOf, sets } from "./data/shelf";
import { byId, counted, download, make, refill } from "./dom";
import { Searcher, quick } from "./engine";
import { offerPuzzles, startMarking } from "./marking";
import { attempt, button, notify, offerLink, on } from "./notices";
import { chooseSet, openSet, watchOpenSet } from "./open-set";
import { play } from "./play";
import { printSheet } from "./print";
import type { Order } from "./protocol";
import { link, linkForPupils, pupilsPage } from "./share";

const UNTITLED = "Number mazes";
const RARE = "Each needs just one best answer, which is rare with these choices: tick more operations, or pick another shape.";
const searcher = new Searcher(byId("teach-busy"));
const form = byId("order", HTMLFormElement);
const printing = byId("printing", HTMLFormElement);
const title = byId("set-title", HTMLInputElement);

/** What the shelf and the cards were last drawn from. They are left alone until that changes. */
const drawn = { shelf: "", cards: "" };
let isGenerating = false;

function fields(from: HTMLFormElement, name: string): string[] {
  return new FormData(from).getAll(name).filter((value) => typeof value === "string");
}

function openPlaylist(): Playlist & { id: string } {
  const set = openSet();
  if (!set) throw new Error("That set has been deleted, perhaps in another tab.");
  return { ...playlistOf(set), id: set.id };
}

function drawShelf(): void {
  const open = openSet()?.id;
  const all = sets.all().map(({ id, title, puzzles }) => ({ id, title, count: counted(puzzles.length, "puzzle") }));
  const state = JSON.stringify([open, all]);
  if (state === drawn.shelf) return;
  drawn.shelf = state;
  const items = all.map(({ id, title, count }) => {
    const opener = button(title, `Open ${title}, ${count}`, id, chooseSet.bind(null, id));
    opener.append(make("small", "", ` ${count}`));
    opener.ariaCurrent = id === open ? "true" : null;
    return make("li", "", opener, button("Delete", `Delete ${title}`, `delete ${id}`, remove.bind(null, id, title)));
  });
  refill(byId("sets"), items);
}

async function drawOpenSet(set: PuzzleSet | null): Promise<void> {
  byId("made").hidden = !set;
  if (set && set.title !== (title.value.trim() || UNTITLED)) title.value = set.title;
  const state = JSON.stringify([set?.id, set?.puzzles]);
  if (state === drawn.cards) return;
  drawn.cards = state;
  if (!set) return;
  const described = await Promise.all(set.puzzles.map(({ maze }) => describe(maze)));
  if (state !== drawn.cards) return;
  drawCards(set, described);
  offerPuzzles(described.map(({ task }) => task));
}

function remove(id: string, name: string): void {
  if (confirm(`Delete “${name}”?`)) notify(`“${name}” has been deleted.`, sets.delete(id));
}

function order(): Order {
  const shape = fields(form, "shape").find(Boolean) ?? null;
  const largest = shape === "largest";
  return { age: Number(fields(form, "age")[0]), signs: fields(form, "sign"), shape: largest ? "tiles" : shape, largest, harder: Number(fields(form, "harder")[0]) };
}

async function generate(): Promise<void> {
  const say = (text: string) => (byId("teach-status").textContent = text);
  const request = { order: order(), count: Number(fields(form, "count")[0]), seed: newSeed() };
  if (request.order.signs.length === 0) throw new Error("Tick at least one operation.");
  if (isGenerating) return;
  isGenerating = true;
  say("");
  const mazes = await searcher.ask("generate", request).finally(() => (isGenerating = false));
  if (mazes.length > 0) chooseSet(addSet({ title: UNTITLED, mazes }, request.order));
  say(mazes.length === request.count ? `${mazes.length} made, each with one best answer.` : `Only ${mazes.length} turned up. ${RARE}`);
}

function worksheet(...more: string[]): Promise<string> {
  const { title, mazes } = openPlaylist();
  const options = [...fields(printing, "option"), ...more];
  return searcher.ask("worksheet", { title, mazes, paper: fields(printing, "paper")[0] ?? "a4", options });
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
  on("set-title", "input", () => {
    changeSet(openPlaylist().id, () => ({ title: title.value.trim() || UNTITLED }));
  });
  on("play-set", "click", () => {
    play(openPlaylist());
  });
  on("share-with-pupils", "click", () => offerLink("A link for pupils, with Hand in and no hints", linkForPupils(openPlaylist())));
  on("share-set", "click", () => offerLink("A link for colleagues, with hints and solutions", link(openPlaylist())));
  on("save-sheet", "click", async () => {
    download(`${openPlaylist().title} worksheet.html`, "text/html", await worksheet());
  });
  on("save-page", "click", () => {
    download(`${openPlaylist().title}.html`, "text/html", pupilsPage(openPlaylist()));
  });
  for (const id of ["save-shelf", "rescue"]) {
    on(id, "click", () => {
      download("arithmaze shelf.json", "application/json", shelfAsText());
    });
  }
  startMarking();
  watchOpenSet(() => {
    drawShelf();
    attempt(() => drawOpenSet(openSet()));
  });
}
