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

/** The ids of the drafts that some tab has in its editor. */
const held = new Collection<{ id: string }>("held", (id) => ({ id }));
let ownHold: string | null = null;

/** Keeps other tabs from opening a draft of their own accord. With null, this tab holds none. */
export function hold(id: string | null): void {
  if (ownHold !== null && ownHold !== id) held.delete(ownHold);
  if (id !== null) held.put({ id });
  ownHold = id;
}

/** The draft that was changed last, unless another tab is working on it. */
export function latestDraft(): Draft | undefined {
  const latest = drafts.all().sort((a, b) => b.time - a.time)[0];
  return latest && (latest.id === ownHold || !held.get(latest.id)) ? latest : undefined;
}

/** A title, else a first comment, else a file's name, else the first words. */
export function nameOf({ text, file }: Draft, ignoredComment: string): string {
  const title = /(?:^|;)\s*title\s+["“](.+?)["”]\s*(?:;|#|$)/im.exec(text)?.[1];
  const comment = /(?:^|\s)(?:#|\/\/)+ *(\S.*)/m.exec(text.replace(ignoredComment, ""))?.[1];
  const words = text.replace(ignoredComment, "").trim().replace(/\s*\n\s*/g, "; ") || "Empty";
  return (title ?? comment ?? (file === FILE ? words : file)).slice(0, 50);
}

/** If another tab has changed the draft since it was read, the text becomes a draft of its own. */
export function saveDraft(draft: Draft, text: string): Draft {
  const isUnchanged = (drafts.get(draft.id) ?? draft).text === draft.text;
  const saved = { ...draft, id: isUnchanged ? draft.id : newId(), text, time: Date.now() };
  drafts.put(saved);
  return saved;
}
