// Keeps one gesture from doing two things.
//
// A press often makes a control appear, vanish or move, so the second half of a double tap would land on
// something that the user never aimed at. Every click on the page passes through here first.

/** Two taps on one spot within this many milliseconds are one gesture. */
const DOUBLE_TAP_MS = 500;
/** The same within an area whose taps are meant to be repeated. */
const BOUNCE_MS = 150;
const REPEATED = "#doors, #board, .tools button";
const SPOT_PIXELS = 24;

let press = { isTouch: false, isSpent: false };
let last: { press: typeof press; click: MouseEvent; area: Element | null } | null = null;

/** Says that the press under way has done its job, so its click is to do nothing. */
export function spendPress(): void {
  press.isSpent = true;
}

function isSecondTap(click: MouseEvent, area: Element | null): boolean {
  // A click on a label is passed on to its control, as part of the same press.
  if (!last || last.press === press) return false;
  const isNear = Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) < SPOT_PIXELS;
  const pause = area && area === last.area ? BOUNCE_MS : DOUBLE_TAP_MS;
  // Not every browser counts taps as it counts clicks.
  return isNear && (click.detail > 1 || press.isTouch) && click.timeStamp - last.click.timeStamp < pause;
}

export function guardTaps(): void {
  addEventListener("pointerdown", ({ pointerType }) => (press = { isTouch: pointerType === "touch", isSpent: false }), { capture: true });
  addEventListener(
    "click",
    (click) => {
      // A click by a key or by a script has no count.
      if (click.detail === 0) return;
      const area = click.target instanceof Element ? click.target.closest(REPEATED) : null;
      if (press.isSpent || isSecondTap(click, area)) {
        click.preventDefault();
        click.stopPropagation();
      } else {
        last = { press, click, area };
      }
    },
    { capture: true },
  );
  // A held Enter would press each button that the focus moves on to.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}
