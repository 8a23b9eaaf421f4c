// Links and pupils' pages. Both are stored data: what is written here must open in every release.

import { type Playlist, isPlaylist, sameMazes } from "./data/shelf";
import { checksum } from "./data/store";
import { byId } from "./dom";

const VERSION = 1;
/** The page before any script has changed it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** A playlist in a link. With `isForPupils`, the link opens as a pupils' page does. */
type Linked = Playlist & { isForPupils?: true };

/** The version, the playlist as JSON in UTF-8 in base64url, and a checksum of that, with dots between. */
function encode(playlist: Linked): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(playlist)), (byte) => String.fromCharCode(byte));
  const body = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `v${VERSION}.${body}.${checksum(body)}`;
}

export function decode(fragment: string): Linked {
  const [, version, body = "", sum] = /^v(\d+)\.([\w-]*)\.?(\w*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error("This link was made by a newer copy of this page, and needs one to open.");
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const playlist: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (Number(version) === VERSION && sum === checksum(body) && isPlaylist(playlist)) return playlist;
  } catch {
    // It is reported below, with every other kind of damage.
  }
  throw new Error("This link is damaged, perhaps because it was cut short. Ask for it again.");
}

function address(linked: Linked): string {
  return `${location.href.replace(/#.*/s, "")}#${encode(linked)}`;
}

export function link({ title, mazes }: Playlist): string {
  return address({ title, mazes });
}

export function linkForPupils(playlist: Playlist): string {
  return address({ ...playlist, isForPupils: true });
}

/** The playlist in the address, unless there is none or it is damaged. */
function linked(): Linked | null {
  try {
    return decode(location.hash.slice(1));
  } catch {
    return null;
  }
}

/** Whether the address is a link to this playlist. */
export function isLinked(playlist: Playlist): boolean {
  const own = linked();
  return own !== null && sameMazes(own, playlist);
}

/** This page with a playlist built in, which makes it a page for pupils. */
export function pupilsPage(playlist: Playlist): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector("#pack")?.replaceChildren(encode(playlist));
  page.querySelector("title")?.replaceChildren(playlist.title);
  page.classList.add("pupil");
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** The playlist that is built into this page, or else that of a link for pupils. */
export function playlistForPupils(): Playlist | null {
  const [encoded, own] = [byId("pack").textContent, linked()];
  if (encoded) return decode(encoded);
  return own?.isForPupils ? own : null;
}

export function playlistOfPage(html: string): Playlist {
  const encoded = new DOMParser().parseFromString(html, "text/html").getElementById("pack")?.textContent;
  if (!encoded) throw new Error("This file is not a page for pupils.");
  return decode(encoded);
}
