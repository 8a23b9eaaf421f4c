// Opens the files that are chosen, or dropped on the page.

import { byId } from "./dom";
import { quick } from "./engine";
import { addAnswers } from "./marking";
import { attempt, on } from "./notices";
import { packOfPage } from "./share";
import { shelve } from "./shelf";
import { showSet } from "./teach";
import { showView } from "./views";
import { openText } from "./write";

/** One byte past the engine's limit, so that it can name that. */
const MOST_BYTES = 8 * 2 ** 20 + 1;

async function textOf(file: File): Promise<string> {
  const bytes = Array.from(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  return quick.ask("decode", { name: file.name, bytes });
}

async function openMaze(file: File): Promise<void> {
  openText(await textOf(file), file.name);
}

async function openAnswers(file: File): Promise<void> {
  if (byId("made").hidden) throw new Error("Open the set that these answers are for, under “For a class”, and then add them.");
  addAnswers(await textOf(file));
  showView("teach");
}

async function openPupilsPage(file: File): Promise<void> {
  await showSet(shelve(packOfPage(await file.text())));
  showView("teach");
}

function openerOf({ name }: File): (file: File) => Promise<void> {
  if (/\.html?$/i.test(name)) return openPupilsPage;
  return /\.[ct]sv$/i.test(name) || (/\.txt$/i.test(name) && !byId("teach").hidden) ? openAnswers : openMaze;
}

export function startOpeningFiles(): void {
  for (const [id, open] of [["open-file", openMaze], ["open-answers", openAnswers]] as const) {
    on(id, "change", async () => {
      const input = byId(id, HTMLInputElement);
      const files = Array.from(input.files ?? []);
      input.value = "";
      for (const file of files) await open(file);
    });
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  // It comes before the editor, which would paste the file into the draft.
  addEventListener(
    "drop",
    (event) => {
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(async () => {
        for (const file of files) await openerOf(file)(file);
      });
    },
    { capture: true },
  );
}
