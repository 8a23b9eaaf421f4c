// Tells the user what went wrong, and hands over text.

import { byId, sentence } from "./dom";
import { Cancelled } from "./engine";

export function notify(text: string | null): void {
  byId("notice").hidden = text === null;
  byId("notice-text").textContent = text;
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

/** Copies a text, and shows it too, since a page that was opened from disk may not be let copy. */
export async function offer(title: string, text: string): Promise<void> {
  const box = byId("offer-text", HTMLTextAreaElement);
  byId("offer-title").textContent = title;
  byId("offer-note").textContent = "";
  box.value = text;
  byId("offer", HTMLDialogElement).showModal();
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    byId("offer-note").textContent = "It has been copied.";
  } catch {
    byId("offer-note").textContent = "Copy it from the box.";
  }
}
