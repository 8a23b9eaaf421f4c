// The whole shelf as a file. It is stored data: every later release must open it.

import { drafts } from "./drafts";
import { type PuzzleSet, freeTitle, playlistOf, sameMazes, sets } from "./shelf";
import { type Collection, fieldsOf, originOf, parse } from "./store";

const FORMAT = "arithmaze-shelf";
const VERSION = 1;

export function shelfAsText(): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, sets: sets.all(), drafts: drafts.all() }, null, 1);
}

function checkAll<Item extends { id: string }>(collection: Collection<Item>, kind: string, list: unknown): Item[] {
  if (!Array.isArray(list)) throw new Error(`This shelf is damaged: it has no list of ${kind}s. Nothing was added.`);
  return list.map(fieldsOf).map((fields, index) => {
    const item = typeof fields.id === "string" ? collection.check(fields.id, fields) : null;
    if (!item) throw new Error(`This shelf is damaged at ${kind} ${index + 1}. Nothing was added.`);
    return item;
  });
}

/** Whether two sets are one version of a set, although opening a shelf may have given it another id and a numbered title. */
function isSameVersion(a: PuzzleSet, b: PuzzleSet): boolean {
  const unnumbered = ({ title }: PuzzleSet) => title.replace(/( \(\d+\))+$/, "");
  const isOneSet = a.title === b.title || (originOf(a.id) === originOf(b.id) && unnumbered(a) === unnumbered(b));
  return isOneSet && sameMazes(playlistOf(a), playlistOf(b));
}

/** Adds the sets and drafts of a file to those that are here, and says how many the file held. */
export function addShelf(text: string): { sets: number; drafts: number } {
  const file = parse(text);
  if (file.format !== FORMAT) throw new Error("This file is not a saved shelf, or it has been cut short.");
  if (file.version !== VERSION) throw new Error("This shelf was saved by a newer copy of this page, and needs one to open.");
  const newSets = checkAll(sets, "set", file.sets);
  const newDrafts = checkAll(drafts, "draft", file.drafts);
  for (const set of newSets) if (!sets.all().some((own) => isSameVersion(own, set))) sets.adopt({ ...set, title: freeTitle(set.title) });
  for (const draft of newDrafts) if (!drafts.all().some((own) => originOf(own.id) === originOf(draft.id) && own.text === draft.text)) drafts.adopt(draft);
  return { sets: newSets.length, drafts: newDrafts.length };
}
