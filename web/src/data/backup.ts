// The whole shelf as a file. It is stored data: every later release must open it.

import { drafts } from "./drafts";
import { sets } from "./shelf";
import { type Collection, fieldsOf, parse } from "./store";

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

/** Adds the sets and drafts of a file to those that are here, and says how many the file held. */
export function addShelf(text: string): { sets: number; drafts: number } {
  const file = parse(text);
  if (file.format !== FORMAT) throw new Error("This file is not a saved shelf, or it has been cut short.");
  if (file.version !== VERSION) throw new Error("This shelf was saved by a newer copy of this page, and needs one to open.");
  const newSets = checkAll(sets, "set", file.sets);
  const newDrafts = checkAll(drafts, "draft", file.drafts);
  for (const set of newSets) sets.adopt(set);
  for (const draft of newDrafts) drafts.adopt(draft);
  return { sets: newSets.length, drafts: newDrafts.length };
}
