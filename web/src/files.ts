// Opens the files that are chosen, or dropped on the page.

import { addShelf } from "./data/backup";
import { findOrAddSet } from "./data/shelf";
import { byId, counted } from "./dom";
import { quick } from "./engine";
import { addAnswers } from "./marking";
import { attempt, notify, on } from "./notices";
import { chooseSet, openSet } from "./open-set";
import { playlistOfPage } from "./share";
import { showView } from "./views";
import { openText } from "./write";

/** One byte past the engine's limit, so that it can name that. */
const MOST_BYTES = 8 * 2 ** 20 + 1;

async function decode(file: File): Promise<string> {
  const bytes = Array.from(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  return quick.ask("decode", { name: file.name, bytes });
}

async function openMaze(file: File): Promise<void> {
  openText(await decode(file), { file: file.name });
}

async function openAnswers(file: File): Promise<void> {
  const set = openSet();
  if (!set) throw new Error("Open the set that these answers are for, under “For a class”, and then add them.");
  addAnswers(set.id, { name: file.name, text: await decode(file) });
  showView("teach");
}

async function openPupilsPage(file: File): Promise<void> {
  chooseSet(findOrAddSet(playlistOfPage(await file.text())));
  showView("teach");
}

async function openShelf(file: File): Promise<void> {
  const { sets, drafts } = addShelf(await decode(file));
  showView("teach");
  notify(`The file's ${counted(sets, "set")} and ${counted(drafts, "draft")} are now here, beside your others.`);
}

function openerOf({ name }: File): (file: File) => Promise<void> {
  if (/\.html?$/i.test(name)) return openPupilsPage;
  if (/\.json$/i.test(name)) return openShelf;
  return /\.([ct]sv|xlsx?|ods)$/i.test(name) || (/\.txt$/i.test(name) && !byId("teach").hidden) ? openAnswers : openMaze;
}

export function startOpeningFiles(): void {
  for (const [id, open] of [["open-file", openMaze], ["open-answers", openAnswers], ["open-shelf", openShelf]] as const) {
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
