// Small helpers for the document. Text goes in as text: only `picture` parses markup.

export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Replaces a list's children. The focus stays on the control that has the same `data-key`, or near it. */
export function refill(list: HTMLElement, children: Node[]): void {
  const controls = () => Array.from(list.querySelectorAll<HTMLElement>("[data-key]"));
  const place = controls().findIndex((control) => control === document.activeElement);
  const key = controls()[place]?.dataset.key;
  list.replaceChildren(...children);
  const now = controls();
  if (place >= 0) (now.find((control) => control.dataset.key === key) ?? now[place] ?? now.at(-1))?.focus();
}

/** `1 puzzle`, `4 puzzles`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** SVG that the engine has drawn, in which it has escaped users' text. */
export function picture(svg: string | null): Element {
  if (svg === null) return make("p", "quiet", "This board is too tangled to draw.");
  const drawn = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  drawn.classList.add("maze");
  return drawn;
}

/** A CSV begins with the mark that tells a spreadsheet that it is UTF-8. */
export function download(name: string, type: string, text: string): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([type === "text/csv" ? "\ufeff" : "", text], { type }));
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, "-");
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

/** The engine's messages begin in lower case, as Rust's do. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
