// The setter's texts. Only typing in a draft changes it.

import { Collection, fieldsOf, newId } from "./store";

export interface Draft {
  id: string;
  text: string;
  /** The name that it is saved under. */
  file: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  /** The ids of the set and the puzzle that it was opened from, to correct that puzzle. */
  corrects: { set: string; puzzle: string } | null;
}

const FILE = "maze.maze";

export const drafts = new Collection<Draft>("draft", (id, { text, file, time, corrects }) => {
  if (typeof text !== "string") return null;
  const { set, puzzle } = fieldsOf(corrects);
  return {
    id,
    text,
    file: typeof file === "string" ? file : FILE,
    time: typeof time === "number" ? time : 0,
    corrects: typeof set === "string" && typeof puzzle === "string" ? { set, puzzle } : null,
  };
});

/** A draft that has yet to be stored. */
export function newDraft(text: string, file = FILE): Draft {
  return { id: newId(), text, file, time: 0, corrects: null };
}

export function latestDraft(): Draft | undefined {
  return drafts.all().sort((a, b) => b.time - a.time)[0];
}

/** If another tab has changed the draft since it was read, the text becomes a draft of its own. */
export function saveDraft(draft: Draft, text: string): Draft {
  const isUnchanged = (drafts.get(draft.id) ?? draft).text === draft.text;
  const saved = { ...draft, id: isUnchanged ? draft.id : newId(), text, time: Date.now() };
  drafts.put(saved);
  return saved;
}
