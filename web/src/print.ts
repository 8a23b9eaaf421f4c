// Prints a worksheet as this page's own content. Safari on iOS is reported not to print a frame alone.

import { byId, make } from "./dom";

const ONLY_THE_SHEET = "body > :not(#printout) { display: none !important; } #printout { display: block !important; }";

/** `html` is from the engine, which has escaped users' text in it. */
export function printSheet(html: string): void {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const style = Object.assign(make("style", "", sheet.querySelector("style")?.textContent ?? "", ONLY_THE_SHEET), { media: "print" });
  const own = byId("style", HTMLStyleElement);
  const printout = byId("printout");
  const title = document.title;
  document.head.append(style);
  document.documentElement.classList.toggle("large", sheet.documentElement.classList.contains("large"));
  printout.replaceChildren(...sheet.body.children);
  [own.media, document.title] = ["screen", sheet.title];

  // Some browsers return from `print` before they have printed, so it is the next action that tidies up.
  const listening = new AbortController();
  const tidy = () => {
    listening.abort();
    style.remove();
    printout.replaceChildren();
    [own.media, document.title] = ["", title];
  };
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, tidy, { signal: listening.signal });
  print();
}
