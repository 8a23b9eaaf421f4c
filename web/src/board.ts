// The picture that is played on: the engine's drawing, with a token and highlights.

import { byId, picture } from "./dom";
import type { Walk } from "./protocol";

const SVG = "http://www.w3.org/2000/svg";
/** A longer number does not fit on the token, and is read from the panel. */
const TOKEN_DIGITS = 6;
const holder = byId("board");

export function drawBoard(svg: string | null): void {
  const drawn = picture(svg);
  if (drawn.querySelector("[data-room]")) {
    const token = document.createElementNS(SVG, "g");
    token.classList.add("token");
    token.append(document.createElementNS(SVG, "rect"), document.createElementNS(SVG, "text"));
    drawn.append(token);
  }
  holder.replaceChildren(drawn);
}

function set(element: Element | null, attributes: Record<string, number>): void {
  for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, String(value));
}

export function showWalk(walk: Walk, hinted: number | undefined): void {
  const open = new Set(walk.doors.filter((door) => door.legal && !walk.won).map((door) => door.corridor));
  for (const part of holder.querySelectorAll<SVGElement>("[data-corridor]")) {
    part.classList.toggle("open", open.has(Number(part.dataset.corridor)));
    part.classList.toggle("hinted", Number(part.dataset.corridor) === hinted);
  }
  holder.querySelector(".display text")?.replaceChildren(walk.value);

  const room = holder.querySelector<SVGRectElement>(`[data-room="${walk.room}"] rect`);
  const token = holder.querySelector<SVGElement>(".token");
  if (!room || !token) return;
  const text = walk.value.length <= TOKEN_DIGITS ? walk.value : "●";
  const width = Math.max(56, 16 * text.length + 18);
  set(token.firstElementChild, { x: -width / 2, y: -28, width, height: 56, rx: 28 });
  set(token.lastElementChild, { y: 10 });
  token.lastElementChild?.replaceChildren(text);
  const [x, y] = [room.x.baseVal.value + room.width.baseVal.value / 2, room.y.baseVal.value + room.height.baseVal.value / 2];
  token.style.transform = `translate(${x}px, ${y}px)`;
}

export function onBoardClick(corridor: (index: number) => void, room: (index: number) => void): void {
  holder.addEventListener("click", ({ target }) => {
    const data = target instanceof Element ? target.closest<SVGElement>("[data-corridor], [data-room]")?.dataset : undefined;
    if (data?.corridor) corridor(Number(data.corridor));
    else if (data?.room) room(Number(data.room));
  });
}
