// A pupils' page on a shared computer: whose work is shown, and handing it in.

import { byId, download } from "./dom";
import { quick } from "./engine";
import { copy, notify, on } from "./notices";
import { placeName, play } from "./play";
import { loadAttempt, loadPlace, setPlayer } from "./progress";
import type { Pack } from "./protocol";
import { newKey, read, write } from "./storage";

interface Pupil {
  /** What the keys of this pupil's work begin with. */
  key: string;
  name: string;
}

export function startPupilsPage(pack: Pack): void {
  const [name, sheet] = [byId("pupil-name", HTMLInputElement), byId("answer-sheet", HTMLTextAreaElement)];
  const [stored, where] = [read(`who.${pack.title}`), loadPlace(placeName(pack))?.index ?? 0];
  let pupil: Pupil = { key: typeof stored.key === "string" ? stored.key : "", name: typeof stored.name === "string" ? stored.name : "" };

  function seat(next: Pupil, index: number): void {
    [pupil, name.value] = [next, next.name];
    setPlayer(pupil.key);
    write(`who.${pack.title}`, pupil);
    play(pack, index);
  }

  async function fillSheet(): Promise<void> {
    const attempts = pack.mazes.map((maze) => {
      const { path, made, won } = loadAttempt(maze);
      return { maze, path: won?.path ?? path.slice(0, made) };
    });
    sheet.value = await quick.ask("handIn", { name: pupil.name, attempts });
  }

  on("new-pupil", "click", () => {
    const last = pupil;
    seat({ key: `${newKey("pupil.")}.`, name: "" }, 0);
    notify("A fresh start, for a new pupil.", seat.bind(null, last, 0));
  });
  on("hand-in", "click", async () => {
    byId("handing-note").textContent = "";
    await fillSheet();
    byId("handing", HTMLDialogElement).showModal();
  });
  on("pupil-name", "input", () => {
    pupil = { ...pupil, name: name.value.trim() };
    write(`who.${pack.title}`, pupil);
    return fillSheet();
  });
  on("copy-answers", "click", async () => {
    if (name.reportValidity()) byId("handing-note").textContent = await fillSheet().then(() => copy(sheet));
  });
  on("save-answers", "click", async () => {
    if (!name.reportValidity()) return;
    await fillSheet();
    download(`${pack.title} - ${pupil.name}.csv`, "text/csv", sheet.value);
  });
  seat(pupil, Math.min(where, pack.mazes.length - 1));
}
