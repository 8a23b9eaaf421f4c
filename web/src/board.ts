// The picture that is played on: the engine's drawing, with a token and highlights.

import { byId, picture } from "./dom";
import type { Description, Walk } from "./protocol";

const SVG = "http://www.w3.org/2000/svg";
/** A longer number does not fit on the token, and is read from the panel. */
const TOKEN_DIGITS = 6;
/** The least size of what can be tapped, in pixels. */
const TARGET = 44;
const holder = byId("board");
let drawings: SVGSVGElement[] = [];
let shown: [Walk, number | undefined] | undefined;

function set(element: Element | null, attributes: Record<string, number>): void {
  for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, String(value));
}

function part(tag: string, className: string): SVGElement {
  const made = document.createElementNS(SVG, tag);
  made.classList.add(className);
  return made;
}

function boxOf(group: Element | null): { x: number; y: number; width: number; height: number } | undefined {
  const rect = group?.querySelector("rect");
  if (!rect) return undefined;
  const [width, height] = [rect.width.baseVal.value, rect.height.baseVal.value];
  return { x: rect.x.baseVal.value + width / 2, y: rect.y.baseVal.value + height / 2, width, height };
}

export function drawBoard(about: Description): void {
  shown = undefined;
  drawings = [about.picture, about.upright].map(picture).filter((drawn) => drawn instanceof SVGSVGElement);
  for (const drawn of drawings) {
    for (const group of drawn.querySelectorAll("g[data-corridor], g[data-room]")) group.append(part("rect", "target"));
    if (!drawn.querySelector("[data-room]")) continue;
    const token = part("g", "token");
    token.append(document.createElementNS(SVG, "rect"), document.createElementNS(SVG, "text"));
    drawn.append(token);
  }
  holder.replaceChildren(drawings[0] ?? picture(null));
  fit();
}

/** Shows the drawing that comes out larger, and keeps each thing on it large enough to tap. */
function fit(): void {
  const scale = ({ viewBox }: SVGSVGElement) => Math.min(holder.clientWidth / viewBox.baseVal.width, holder.clientHeight / viewBox.baseVal.height);
  const [flat, upright] = drawings;
  // In a wide space, a board stands up only for a clear gain.
  const gain = holder.clientWidth > 1.6 * holder.clientHeight ? 1.4 : 1;
  const drawn = flat && upright && scale(upright) > gain * scale(flat) ? upright : flat;
  if (!drawn || scale(drawn) === 0) return;
  if (!drawn.isConnected) holder.replaceChildren(drawn);
  const least = (TARGET + 1) / scale(drawn);
  for (const target of drawn.querySelectorAll(".target")) {
    const box = boxOf(target.parentElement);
    if (!box) continue;
    const [width, height] = [Math.max(box.width, least), Math.max(box.height, least)];
    set(target, { x: box.x - width / 2, y: box.y - height / 2, width, height });
  }
  if (shown) showWalk(...shown);
}

export function showWalk(walk: Walk, hinted: number | undefined): void {
  shown = [walk, hinted];
  const open = walk.doors.filter((door) => door.legal && !walk.win?.isOver);
  for (const piece of holder.querySelectorAll<SVGElement>("[data-corridor]")) {
    const index = Number(piece.dataset.corridor);
    piece.classList.toggle("open", open.some((door) => door.corridor === index));
    piece.classList.toggle("hinted", index === hinted);
    piece.classList.toggle("spent", walk.spentCorridors.includes(index));
  }
  for (const piece of holder.querySelectorAll<SVGElement>("[data-room], [data-label]")) {
    const index = Number(piece.dataset.room ?? piece.dataset.label);
    const way = piece.classList.contains("tile") ? open.find((door) => door.to === index) : undefined;
    piece.classList.toggle("open", way !== undefined);
    piece.classList.toggle("hinted", way !== undefined && way.corridor === hinted);
    piece.classList.toggle("spent", walk.spentRooms.includes(index));
  }
  holder.querySelector(".display text")?.replaceChildren(walk.value);

  const room = boxOf(holder.querySelector(`[data-room="${walk.room}"]`));
  const token = holder.querySelector<SVGElement>(".token");
  if (!room || !token) return;
  // Outside the tiles, the bar that says START shows the number.
  token.style.display = walk.isOutside ? "none" : "";
  const text = walk.value.length <= TOKEN_DIGITS ? walk.value : "●";
  const width = Math.max(56, 16 * text.length + 18);
  set(token.firstElementChild, { x: -width / 2, y: -28, width, height: 56, rx: 28 });
  set(token.lastElementChild, { y: 10 });
  token.lastElementChild?.replaceChildren(text);
  token.style.transform = `translate(${room.x}px, ${room.y}px)`;
}

/** Targets may overlap on a small screen. A tap then means the nearest. */
function tapped({ clientX, clientY, target }: MouseEvent): SVGElement | null | undefined {
  const distance = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.hypot((left + right) / 2 - clientX, (top + bottom) / 2 - clientY);
  };
  const targets = document.elementsFromPoint(clientX, clientY).filter((element) => element.classList.contains("target"));
  const nearest = targets.sort((a, b) => distance(a) - distance(b))[0] ?? target;
  return nearest instanceof Element ? nearest.closest<SVGElement>("[data-corridor], [data-room]") : undefined;
}

export function onBoardClick(corridor: (index: number) => void, room: (index: number) => void): void {
  holder.addEventListener("click", (event) => {
    const data = tapped(event)?.dataset;
    if (data?.corridor) corridor(Number(data.corridor));
    else if (data?.room) room(Number(data.room));
  });
}

new ResizeObserver(fit).observe(holder);
