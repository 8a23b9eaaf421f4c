// The browser's local storage. What it holds is stored data: every later release must read it.
//
// Each thing has a key of its own, and is read afresh each time, so that two tabs share it all.

import { notify } from "./notices";

const PREFIX = "arithmaze.v1.";
/** What could not be stored. It lasts as long as the page. */
const unsaved = new Map<string, string | null>();
let hasWarned = false;

export function read(key: string): Record<string, unknown> {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return Object(JSON.parse(text ?? "{}")) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** With null, it forgets. */
export function write(key: string, value: object | null): void {
  const text = value && JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    if (!hasWarned) notify("This browser's storage is full or forbidden. You can go on, but your work will be gone when this page closes.");
    hasWarned = true;
  }
}

export function keysFrom(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // The first write says so.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** A key that no other tab will choose. Later ones sort after earlier ones. */
export function newKey(start: string): string {
  return `${start}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}
