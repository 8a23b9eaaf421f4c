// Tells the user what went wrong, and hands over text.

import { byId, sentence } from "./dom";
import { Cancelled } from "./engine";

/** With `undo`, the notice has a button that calls it. */
export function notify(text: string | null, undo?: () => Promise<void> | void): void {
  byId("notice").hidden = text === null;
  byId("notice-text").textContent = text;
  byId("take-back").hidden = !undo;
  byId("take-back").onclick = () => {
    notify(null);
    if (undo) attempt(undo);
  };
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

/** Says whether it could, since a page that was opened from disk may not be let copy. */
export async function copy(box: HTMLTextAreaElement): Promise<string> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return "It has been copied.";
  } catch {
    return "Copy it from the box.";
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
  const local = "This page was opened from a file, so the link works only on this computer. For others, save a page for pupils.";
  return offer(title, link, location.protocol === "file:" ? local : "");
}
