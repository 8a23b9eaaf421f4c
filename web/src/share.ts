// Links and pupils' pages. Both are stored data: what is written here must open in every release.

import { byId } from "./dom";
import type { Pack } from "./protocol";

const VERSION = 1;
const MOST_MAZES = 1000;
/** The page before any script has changed it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function isPack(data: unknown): data is Pack {
  const { title, mazes } = (data ?? {}) as Record<string, unknown>;
  if (typeof title !== "string" || !Array.isArray(mazes)) return false;
  return mazes.length > 0 && mazes.length <= MOST_MAZES && mazes.every((maze) => typeof maze === "string");
}

export function same(a: Pack, b: Pack): boolean {
  return a.mazes.join("\n") === b.mazes.join("\n");
}

/** 32-bit FNV-1a, in base 36. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const c of text) hash = Math.imul(hash ^ c.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The version, the pack as JSON in UTF-8 in base64url, and a checksum of that, with dots between. */
function encode({ title, mazes }: Pack): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify({ title, mazes })), (byte) => String.fromCharCode(byte));
  const body = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `v${VERSION}.${body}.${checksum(body)}`;
}

export function decode(fragment: string): Pack {
  const [, version, body = "", sum] = /^v(\d+)\.([\w-]*)\.?(\w*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error("This link was made by a newer copy of this page, and needs one to open.");
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const pack: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (Number(version) === VERSION && sum === checksum(body) && isPack(pack)) return pack;
  } catch {
    // It is reported below, with every other kind of damage.
  }
  throw new Error("This link is damaged, perhaps because it was cut short. Ask for it again.");
}

export function link(pack: Pack): string {
  return `${location.href.replace(/#.*/s, "")}#${encode(pack)}`;
}

/** Whether the address is a link to this pack. */
export function isLinked(pack: Pack): boolean {
  try {
    return same(decode(location.hash.slice(1)), pack);
  } catch {
    return false;
  }
}

/** This page with a pack built in, which makes it a page for pupils. */
export function pupilsPage(pack: Pack): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector("#pack")?.replaceChildren(encode(pack));
  page.querySelector("title")?.replaceChildren(pack.title);
  page.classList.add("pupil");
  return `<!doctype html>\n${page.outerHTML}\n`;
}

export function builtInPack(): Pack | null {
  const encoded = byId("pack").textContent;
  return encoded ? decode(encoded) : null;
}

export function packOfPage(html: string): Pack {
  const encoded = new DOMParser().parseFromString(html, "text/html").getElementById("pack")?.textContent;
  if (!encoded) throw new Error("This file is not a page for pupils.");
  return decode(encoded);
}
