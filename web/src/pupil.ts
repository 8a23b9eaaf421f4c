// A pupils' page on a shared computer: whose work is shown, and handing it in.

import { migratePupils } from "./data/migrate";
import { type Pupil, addPupil, attemptOf, pageId, places, pupilNamed, pupils, pupilsOf } from "./data/progress";
import type { Playlist } from "./data/shelf";
import { byId, counted, download } from "./dom";
import { quick } from "./engine";
import { button, copy, on } from "./notices";
import { play, setPlayer } from "./play";

/** The player behind the dialog that asks for a name. No move can be made as that player. */
const NOBODY = "nobody";
const welcome = byId("welcome", HTMLDialogElement);
const newName = byId("new-name", HTMLInputElement);
const ownName = byId("pupil-name", HTMLInputElement);
const sheet = byId("answer-sheet", HTMLTextAreaElement);

let playlist: Playlist = { title: "", mazes: [] };
let page = "";
let seated = NOBODY;
/** The answer sheet is up to date once this has settled. */
let filling = Promise.resolve();

/** Who is at this tab. It outlasts a reload, but not the tab, so the next pupil is asked their name. */
function seatKey(): string {
  return `arithmaze.v2.seat.${page}`;
}

function rememberedPupil(): Pupil | null {
  try {
    return pupils.get(sessionStorage.getItem(seatKey()) ?? "");
  } catch {
    return null;
  }
}

function seat(id: string): void {
  seated = id;
  try {
    sessionStorage.setItem(seatKey(), id);
  } catch {
    // After a reload, the page asks for the name again.
  }
  setPlayer(id);
  play(playlist, places.get(id)?.index);
  showName();
  welcome.close();
}

function showName(): void {
  byId("who").textContent = pupils.get(seated)?.name ?? "";
}

function askName(): void {
  const nameless = pupilsOf(page).filter(({ name }) => !name);
  const offers = nameless.map(({ id }, index) => {
    const solved = playlist.mazes.filter((maze) => attemptOf(id, maze).solved).length;
    return button(`Work with no name ${index + 1}: ${counted(solved, "puzzle")} solved`, null, id, seat.bind(null, id));
  });
  byId("nameless").replaceChildren(...offers);
  byId("stay").hidden = seated === NOBODY;
  newName.value = "";
  welcome.showModal();
}

/** The name in a box, or null if it will not do. The box then says why. */
function nameIn(box: HTMLInputElement, isTaken: (name: string) => boolean = () => false): string | null {
  const name = box.value.trim();
  if (!name) box.setCustomValidity("Type your name.");
  else box.setCustomValidity(isTaken(name) ? "Someone else here has that name. Add a letter of your last name." : "");
  return box.reportValidity() ? name : null;
}

function fillSheet(): Promise<void> {
  const attempts = playlist.mazes.map((maze) => {
    const { path, made, won } = attemptOf(seated, maze);
    return { maze, path: path.slice(0, made), won };
  });
  filling = quick.ask("handIn", { name: ownName.value.trim(), attempts }).then((text) => void (sheet.value = text));
  return filling;
}

/** Keeps the name that is being handed in, if it will do. */
function confirmName(): string | null {
  const name = nameIn(ownName, (typed) => (pupilNamed(page, typed)?.id ?? seated) !== seated);
  if (name !== null) pupils.put({ id: seated, page, name });
  return name;
}

export function startPupilsPage(builtIn: Playlist): void {
  playlist = builtIn;
  page = pageId(builtIn);
  on("new-pupil", "click", askName);
  on("welcome-form", "submit", () => {
    const name = nameIn(newName);
    if (name !== null) seat((pupilNamed(page, name) ?? addPupil(page, name)).id);
  });
  on("stay", "click", () => {
    welcome.close();
  });
  on("welcome", "close", () => {
    if (seated === NOBODY) askName();
  });
  on("hand-in", "click", async () => {
    byId("handing-note").textContent = "";
    ownName.value = pupils.get(seated)?.name ?? "";
    await fillSheet();
    byId("handing", HTMLDialogElement).showModal();
  });
  on("pupil-name", "input", fillSheet);
  // Safari copies only during a click, so this does not wait for the engine.
  on("copy-answers", "click", async () => {
    if (confirmName() !== null) byId("handing-note").textContent = await copy(sheet);
  });
  on("handing-form", "submit", async () => {
    const name = confirmName();
    if (name === null) return;
    await filling;
    download(`${playlist.title} - ${name}.csv`, "text/csv", sheet.value);
    byId("handing-note").textContent = "It has been saved. Give the file to your teacher.";
  });
  on("handed", "click", () => {
    byId("handing", HTMLDialogElement).close();
  });
  pupils.watch(showName);

  const pupil = migratePupils(builtIn) ?? rememberedPupil();
  seat(pupil?.id ?? NOBODY);
  if (!pupil) askName();
}
