// The teacher's view: make a pack, then play, print, share and mark it.

import { byId, download, make, picture } from "./dom";
import { Searcher, quick } from "./engine";
import { attempt, offer, on } from "./notices";
import { play } from "./play";
import { loadPlace, savePlace } from "./progress";
import type { Marks, Pack } from "./protocol";
import { link, pupilsPage } from "./share";

const OUTCOMES = { shortest: "Best possible", legal: "Right", illegal: "Not right", unreadable: "Could not read" };
const searcher = new Searcher(byId("teach-busy"));
const [order, printing] = [byId("order", HTMLFormElement), byId("printing", HTMLFormElement)];
const title = byId("pack-title", HTMLInputElement);
let mazes: string[] = [];
let marks: Marks | undefined;

function fields(form: HTMLFormElement, name: string): string[] {
  return new FormData(form).getAll(name).filter((value) => typeof value === "string");
}

function pack(): Pack {
  return { title: title.value.trim() || "Number mazes", mazes };
}

function card(about: { task: string; picture: string | null }, index: number): HTMLElement {
  const drawing = make("span", "", picture(about.picture));
  drawing.ariaHidden = "true";
  const button = make("button", "card", make("span", "", make("b", "", `${index + 1}. `), about.task), drawing);
  button.addEventListener("click", () => {
    play(pack(), index);
  });
  return make("li", "", button);
}

export async function showPack(made: Pack): Promise<void> {
  const described = await Promise.all(made.mazes.map((maze) => quick.ask("describe", { maze, upright: false })));
  [mazes, title.value] = [made.mazes, made.title];
  savePlace("made", made, 0);
  byId("cards").replaceChildren(...described.map(card));
  byId("which").replaceChildren(...described.map((about, index) => new Option(`${index + 1}. ${about.task}`, String(index))));
  byId("made").hidden = false;
  byId("marks").hidden = true;
}

async function generate(): Promise<void> {
  const say = (text: string) => (byId("teach-status").textContent = text);
  const [signs, count] = [fields(order, "sign"), Number(fields(order, "count")[0])];
  if (signs.length === 0) {
    say("Tick at least one operation.");
    return;
  }
  searcher.cancel();
  say("");
  const [age, shape, seed] = [Number(fields(order, "age")[0]), fields(order, "shape").find(Boolean) ?? null, Math.floor(Math.random() * 2 ** 32)];
  const found = await searcher.ask("generate", { age, signs, shape, count, seed });
  if (found.length > 0) await showPack({ ...pack(), mazes: found });
  const advice = "Each needs just one best answer, which is rare with these choices: tick more operations, or pick another shape.";
  say(found.length === count ? `${count} made, each with one best answer.` : `Only ${found.length} turned up. ${advice}`);
}

function worksheet(): Promise<string> {
  return searcher.ask("worksheet", { ...pack(), paper: fields(printing, "paper")[0] ?? "a4", options: fields(printing, "option") });
}

async function print(): Promise<void> {
  const frame = make("iframe", "unseen");
  Object.assign(frame, { id: "print-frame", title: "The worksheet", tabIndex: -1, srcdoc: await worksheet() });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.getElementById(frame.id)?.remove();
  document.body.append(frame);
}

async function mark(): Promise<void> {
  const maze = mazes[Number(byId("which", HTMLSelectElement).value)] ?? "";
  marks = await searcher.ask("mark", { maze, class: byId("answers", HTMLTextAreaElement).value });
  const rows = marks.marks.map(({ name, outcome, comment }) =>
    make("tr", outcome, Object.assign(make("th", "", name), { scope: "row" }), make("td", "", OUTCOMES[outcome]), make("td", "", comment)),
  );
  byId("mark-rows").replaceChildren(...rows);
  byId("marks").hidden = false;
  byId("marks").focus();
}

async function tickUsualSigns(): Promise<void> {
  const usual = await quick.ask("signs", { age: Number(fields(order, "age")[0]) });
  for (const box of order.querySelectorAll<HTMLInputElement>("[name=sign]")) box.checked = usual.includes(box.value);
}

export function startTeaching(): void {
  on("age", "change", tickUsualSigns);
  on("order", "submit", generate);
  on("printing", "submit", print);
  on("marking", "submit", mark);
  on("pack-title", "change", () => {
    savePlace("made", pack(), 0);
  });
  on("play-pack", "click", () => {
    play(pack());
  });
  on("share-pack", "click", () => offer("A link to these puzzles", link(pack())));
  on("save-sheet", "click", async () => {
    download(`${pack().title} worksheet.html`, "text/html", await worksheet());
  });
  on("save-page", "click", () => {
    download(`${pack().title}.html`, "text/html", pupilsPage(pack()));
  });
  on("save-marks", "click", () => {
    // The mark tells a spreadsheet that this is UTF-8.
    download(`${pack().title} marks.csv`, "text/csv", `\ufeff${marks?.csv ?? ""}`);
  });
  const earlier = loadPlace("made");
  if (earlier) attempt(() => showPack(earlier.pack));
}
