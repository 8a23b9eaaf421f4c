// Shows one of the page's three views at a time.

import { remember } from "./data/tab";
import { byId } from "./dom";

export const VIEWS = ["play", "teach", "write"] as const;
export type View = (typeof VIEWS)[number];

export function showView(chosen: View): void {
  remember({ view: chosen });
  const hadFocus = VIEWS.some((view) => view !== chosen && byId(view).contains(document.activeElement));
  for (const view of VIEWS) {
    byId(view).hidden = view !== chosen;
    byId(`to-${view}`).ariaCurrent = view === chosen ? "page" : null;
  }
  document.body.dataset.view = chosen;
  if (hadFocus) byId(chosen).focus();
}
