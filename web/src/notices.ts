// Tells the user what went wrong, and hands over text.

import { type Change, hasUnsaved, hasUnsavedWork, watchEverything } from "./data/store";
import { byId, make, sentence } from "./dom";
import { Cancelled } from "./engine";

/** What the notice's "Go back" button would undo. */
let wayBack: Change | null = null;

/** With `change`, the notice has a button that undoes it, for as long as that is possible. */
export function notify(text: string | null, change: Change | null = null): void {
  wayBack = change;
  byId("notice").hidden = text === null;
  byId("notice-text").textContent = text;
  byId("take-back").hidden = !change;
}

export function startNotices(): void {
  on("dismiss", "click", () => {
    notify(null);
  });
  on("take-back", "click", () => {
    const change = wayBack;
    notify(null);
    change?.undo();
  });
  on("copy-again", "click", async () => {
    byId("offer-note").textContent = await copy(byId("offer-text", HTMLTextAreaElement));
  });
  watchEverything(() => {
    if (wayBack && !wayBack.isCurrent()) notify(null);
    byId("unsaved").hidden = !hasUnsaved();
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
}

/** Runs some work, and shows its error if it fails. */
export function attempt(work: () => Promise<void> | void, show: (text: string) => void = notify): void {
  Promise.resolve()
    .then(work)
    .catch((error: unknown) => {
      if (!(error instanceof Cancelled)) show(sentence(error instanceof Error ? error.message : String(error)));
    });
}

export function on(id: string, event: string, work: () => Promise<void> | void): void {
  byId(id).addEventListener(event, (happening) => {
    if (event === "submit") happening.preventDefault();
    attempt(work);
  });
}

/** `key` is the same for the same button when its list is drawn again. */
export function button(text: string, label: string | null, key: string, work: () => Promise<void> | void): HTMLButtonElement {
  const made = Object.assign(make("button", "", text), { ariaLabel: label, type: "button" });
  made.dataset.key = key;
  made.addEventListener("click", () => {
    attempt(work);
  });
  return made;
}

/** Says whether it could, since a page that was opened from disk may not be let copy. */
export async function copy(box: HTMLTextAreaElement): Promise<string> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return "It has been copied.";
  } catch {
    return "Press Copy, or copy it from the box.";
  }
}

/** Copies a text, and shows it too. */
export async function offer(title: string, text: string, remark = ""): Promise<void> {
  const box = byId("offer-text", HTMLTextAreaElement);
  byId("offer-title").textContent = title;
  byId("offer-note").textContent = remark;
  box.value = text;
  byId("offer", HTMLDialogElement).showModal();
  byId("offer-note").textContent = `${await copy(box)} ${remark}`;
}

export function offerLink(title: string, link: string): Promise<void> {
  const local = "This page was opened from a file, so the link works only on this computer. To share the puzzles, save a page for pupils.";
  return offer(title, link, location.protocol === "file:" ? local : "");
}
