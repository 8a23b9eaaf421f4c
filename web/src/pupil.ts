// A pupils' page on a shared computer: whose work is shown, and handing it in.

import { migratePupils } from "./data/migrate";
import { type Pupil, addPupil, attemptOf, pageId, places, pupilNamed, pupils, pupilsOf } from "./data/progress";
import type { Playlist } from "./data/shelf";
import { tab } from "./data/tab";
import { byId, counted, download } from "./dom";
import { quick } from "./engine";
import { button, copy, on } from "./notices";
import { play, setPlayer } from "./play";

/** The player behind the dialog that asks for a name. No move can be made as that player. */
const NOBODY = "nobody";
const TAKEN = "Someone else here has that name. Add a letter of your last name.";
const welcome = byId("welcome", HTMLDialogElement);
const handing = byId("handing", HTMLDialogElement);
const newName = byId("new-name", HTMLInputElement);
const ownName = byId("pupil-name", HTMLInputElement);
const sheet = byId("answer-sheet", HTMLTextAreaElement);

let playlist: Playlist = { title: "", mazes: [] };
let seated: Pupil | null = null;
/** The pupil whose name has been typed, until "Is this you?" is answered. */
let claimed: Pupil | null = null;
/** The answer sheet is up to date once this has settled. */
let filling = Promise.resolve();

/** Who is at this tab. It outlasts a reload, but not the tab, so the next pupil is asked their name. */
function seatKey(): string {
  return `arithmaze.v2.seat.${pageId(playlist)}`;
}

function rememberedPupil(): Pupil | undefined {
  try {
    return pupilsOf(playlist).find(({ id }) => id === sessionStorage.getItem(seatKey()));
  } catch {
    return undefined;
  }
}

/** With null, nobody's work is shown. */
function seat(pupil: Pupil | null): void {
  const id = pupil?.id ?? NOBODY;
  seated = pupil && { ...pupil, title: playlist.title };
  if (seated) pupils.put(seated);
  try {
    sessionStorage.setItem(seatKey(), id);
  } catch {
    // After a reload, the page asks for the name again.
  }
  setPlayer(id);
  play(playlist, (tab.place?.player === id ? tab.place : places.get(id))?.index);
  byId("who").textContent = pupil?.name ?? "";
  if (pupil) welcome.close();
}

function solvedBy({ id }: Pupil): string {
  return `${counted(playlist.mazes.filter((maze) => attemptOf(id, maze).solved).length, "puzzle")} solved`;
}

/** Asks whether some work is the pupil's own or, with null, asks for their name. */
function ask(about: Pupil | null): void {
  claimed = about;
  byId("naming").hidden = about !== null;
  byId("claiming").hidden = about === null;
  byId("welcome-title").textContent = about ? "Is this you?" : "Who is playing?";
  byId("claimed").textContent = about && `${about.name} has played here before, with ${solvedBy(about)}.`;
  if (!welcome.open) welcome.showModal();
  (about ? byId("welcome-title") : newName).focus();
}

function askName(): void {
  handing.close();
  seat(null);
  [ownName.value, sheet.value, newName.value] = ["", "", ""];
  const nameless = pupilsOf(playlist).filter(({ name }) => !name);
  const offers = nameless.map((pupil, index) => button(`Work with no name ${index + 1}: ${solvedBy(pupil)}`, null, pupil.id, seat.bind(null, pupil)));
  byId("nameless").replaceChildren(...offers);
  ask(null);
}

/** The name in a box, or null if it will not do. The box then says why. */
function nameIn(box: HTMLInputElement, isTaken: (name: string) => boolean = () => false): string | null {
  const name = box.value.trim();
  box.setCustomValidity(name ? (isTaken(name) ? TAKEN : "") : "Type your name.");
  return box.reportValidity() ? name : null;
}

function startByName(): void {
  const name = nameIn(newName);
  if (name === null) return;
  const pupil = pupilNamed(playlist, name) ?? addPupil(playlist, name);
  if (playlist.mazes.some((maze) => attemptOf(pupil.id, maze).path.length > 0)) ask(pupil);
  else seat(pupil);
}

function fillSheet(): Promise<void> {
  const attempts = playlist.mazes.map((maze) => {
    const { path, made, won } = attemptOf(seated?.id ?? NOBODY, maze);
    return { maze, path: path.slice(0, made), won };
  });
  filling = quick.ask("handIn", { name: ownName.value.trim(), attempts }).then((text) => void (sheet.value = text));
  return filling;
}

/** The name to hand in under. Only work that an earlier release kept with no name can be given one here. */
function confirmName(): string | null {
  if (!seated || seated.name) return seated?.name ?? null;
  const name = nameIn(ownName, (typed) => pupilNamed(playlist, typed) !== undefined);
  if (name === null) return null;
  ownName.readOnly = true;
  seat({ ...seated, name });
  return name;
}

export function startPupilsPage(own: Playlist): void {
  playlist = own;
  document.documentElement.classList.add("pupil");
  document.title = own.title;
  for (const id of ["new-pupil", "not-you"]) on(id, "click", askName);
  on("welcome-form", "submit", startByName);
  on("is-me", "click", () => {
    seat(claimed);
  });
  on("is-not-me", "click", () => {
    ask(null);
    nameIn(newName, () => true);
  });
  on("new-name", "input", () => {
    newName.setCustomValidity("");
  });
  on("welcome", "close", () => {
    if (!seated) askName();
  });
  on("hand-in", "click", async () => {
    byId("handing-note").textContent = "";
    Object.assign(ownName, { value: seated?.name ?? "", readOnly: Boolean(seated?.name) });
    await fillSheet();
    handing.showModal();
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
    handing.close();
  });

  const pupil = migratePupils(own) ?? rememberedPupil();
  if (pupil) seat(pupil);
  else askName();
}
