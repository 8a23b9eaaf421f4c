// The one store of the page's records, in the browser's local storage.
//
// Each record has a key of its own, and is read afresh each time. A view holds only ids, and
// redraws when a record changes, in this tab or in another.

const PREFIX = "arithmaze.v2.";
const WORK = ["set", "draft", "attempt", "answers"];

/** What JSON gives, before it has been checked. */
export type Fields = Record<string, unknown>;

/** One change to one record. */
export interface Change {
  /** Whether the record is still as the change left it. Only then can the change be undone. */
  isCurrent: () => boolean;
  undo: () => void;
}

/** What the browser has refused to store, by key. Null stands for a deletion. */
const unsaved = new Map<string, string | null>();
const watchers: { prefix: string; redraw: () => void }[] = [];

export function fieldsOf(value: unknown): Fields {
  return Object(value) as Fields;
}

export function parse(text: string | null): Fields {
  try {
    return fieldsOf(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

export function readText(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The rest of each key that begins with a prefix, in order. */
export function keysAfter(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is forbidden, which the first write reports.
  }
  return [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])).sort();
}

function writeText(key: string, text: string | null): void {
  // Earlier failures are tried again after this change, since it may make room for them.
  const pending = new Map([[key, text], ...unsaved]).set(key, text);
  unsaved.clear();
  for (const [own, value] of pending) {
    try {
      if (value === null) localStorage.removeItem(own);
      else localStorage.setItem(own, value);
    } catch {
      unsaved.set(own, value);
    }
  }
  announce(key);
}

/** With null, any record may have changed. Views redraw once the work in hand is done. */
function announce(key: string | null): void {
  for (const { prefix, redraw } of watchers) if (key === null || key.startsWith(prefix)) queueMicrotask(redraw);
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Whether closing the page would lose something that a person has made, and not just their place. */
export function hasUnsavedWork(): boolean {
  return [...unsaved.keys()].some((key) => WORK.some((kind) => key.startsWith(`${PREFIX}${kind}.`)));
}

export function watchEverything(redraw: () => void): void {
  watchers.push({ prefix: PREFIX, redraw });
}

/** The records of one kind. */
export class Collection<Item extends { id: string }> {
  private readonly prefix: string;

  /** `check` makes a record of what is stored, or gives null if that is not one. */
  constructor(
    kind: string,
    readonly check: (id: string, fields: Fields) => Item | null,
  ) {
    this.prefix = `${PREFIX}${kind}.`;
  }

  get(id: string): Item | null {
    const text = readText(this.prefix + id);
    return text === null ? null : this.check(id, parse(text));
  }

  /** The newest first. */
  all(): Item[] {
    return keysAfter(this.prefix)
      .reverse()
      .flatMap((id) => this.get(id) ?? []);
  }

  put({ id, ...fields }: Item): Change {
    return this.change(id, JSON.stringify(fields));
  }

  delete(id: string): Change {
    return this.change(id, null);
  }

  /** Adds a record from a file or an earlier release. If another has its id, both are kept. */
  adopt(item: Item): string {
    const text = JSON.stringify(item);
    const known = this.get(item.id);
    const id = known && JSON.stringify(known) !== text ? `${item.id}-${checksum(text)}` : item.id;
    if (!this.get(id)) this.put({ ...item, id });
    return id;
  }

  watch(redraw: () => void): void {
    watchers.push({ prefix: this.prefix, redraw });
  }

  private change(id: string, after: string | null): Change {
    const key = this.prefix + id;
    const before = readText(key);
    if (before !== after) writeText(key, after);
    const isCurrent = () => readText(key) === after;
    const undo = () => {
      if (isCurrent()) writeText(key, before);
    };
    return { isCurrent, undo };
  }
}

/** The id of the record that another is a version of. See `adopt`. */
export function originOf(id: string): string {
  return id.replace(/-.*/s, "");
}

/** An id that no other tab will choose. Later ones sort after earlier ones. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** 32-bit FNV-1a, in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const c of text) hash = Math.imul(hash ^ c.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

addEventListener("storage", ({ key }) => {
  announce(key);
});
// A page that comes back from the browser's history has missed the other tabs' changes.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) announce(null);
});
