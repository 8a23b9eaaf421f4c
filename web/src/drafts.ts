// The setter's texts. None is written over but by typing in it.

import { keysFrom, newKey, read, write } from "./storage";

export interface Draft {
  key: string;
  text: string;
  /** The name that it is saved under. */
  file: string;
}

/** The latest first. The key `draft`, with no more to it, is one of them. */
export function allDrafts(): Draft[] {
  const stored = keysFrom("draft").map((key) => ({ key, held: read(key) }));
  stored.sort((a, b) => Number(b.held.time ?? 0) - Number(a.held.time ?? 0));
  return stored.flatMap(({ key, held: { text, file } }) => (typeof text === "string" ? { key, text, file: typeof file === "string" ? file : "maze.maze" } : []));
}

/** One that has yet to be stored. */
export function newDraft(text: string, file = "maze.maze"): Draft {
  return { key: newKey("draft."), text, file };
}

/** If another tab has changed the draft meanwhile, this text becomes a draft of its own. */
export function saveDraft(draft: Draft, text: string): Draft {
  const stored = read(draft.key).text;
  const saved = stored === undefined || stored === draft.text ? { ...draft, text } : newDraft(text, draft.file);
  write(saved.key, { text, file: saved.file, time: Date.now() });
  return saved;
}

export function deleteDraft({ key }: Draft): void {
  write(key, null);
}
