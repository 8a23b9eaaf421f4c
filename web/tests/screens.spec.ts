// The page fits each screen, and shows where the focus is.

import { type Page, expect } from "@playwright/test";
import { SIZES, collect, expectAccessible, open, playMaze, press, test } from "./support";

const EIGHT_WAYS = "1 => 30; enter b2; directions up, down, left, right, diagonal; row +1, *2, -3, +4; row +5, +0, *3, -1; row +2, /2, +7, *2; row -4, +6, +1, +3; values 0..=99";

/** The words within an element that are broken across two lines. */
function brokenWords(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluate((root) => {
    const broken = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of (texts.currentNode.textContent ?? "").matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
}

async function expectFits(page: Page, selector: string): Promise<void> {
  expect(await brokenWords(page, selector)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [width, height, leastLabel, leastTile] of [[320, 568, 12, 32], [390, 664, 17, 55], [844, 390, 19, 70], [1280, 720, 22, 70]] as const) {
  test(`the board is large and every control is in view at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    expect((await page.locator("#board .corridor text").first().boundingBox())?.height).toBeGreaterThanOrEqual(leastLabel);
    if (width < 1000) await press(page, "Choose a puzzle");
    for (const chip of await page.locator(".chips button").all()) await expect(chip).toBeInViewport({ ratio: 1 });
    await press(page, "Puzzle 5");
    await expect(page.locator("#doors")).toContainText("reverse");
    await expectFits(page, "body");

    await playMaze(page, EIGHT_WAYS);
    await expect(page.locator(".door")).toHaveCount(8);
    for (const control of await page.locator(".door, .tools button").all()) await expect(control).toBeInViewport({ ratio: 1 });
    for (const tool of await page.locator(".tools button").all()) expect((await tool.boundingBox())?.width).toBeGreaterThanOrEqual(44);
    expect((await page.locator("#board .tile").first().boundingBox())?.width).toBeGreaterThanOrEqual(leastTile);
    await expectFits(page, "body");

    await collect(page, ["9 => 10"]);
    await page.locator("#answers").fill("Christopher: +7 +7");
    await press(page, "Mark");
    await expect(page.locator("#marks")).toBeVisible();
    await expectFits(page, "body");
  });
}

test("the narrowest phone shows a maze's title and a markbook's points", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await playMaze(page, '9 => 10; title "Friday"');
  await expect(page.locator("#maze-title")).toBeInViewport();
  await expectAccessible(page, "title");
  await collect(page, ["9 => 10", "2 => 3", "4 => 5"]);
  await page.locator("#answers").fill("Name,1,2,3\nChristopher,+7 +7,/2 *3,+7");
  await press(page, "Mark");
  const points = page.locator("#mark-rows td").last();
  await page.locator("#mark-rows th").scrollIntoViewIfNeeded();
  await expect(points).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page, "points");
});

test("all that can be tapped on a phone is 44 pixels across", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await open(page);
  await press(page, "Choose a puzzle");
  for (const [playlist, par] of [["First steps", "2 moves"], ["The classic", "28 moves"]] as const) {
    await press(page, playlist);
    await expect(page.locator("#par")).toHaveText(par);
    for (const target of await page.locator("#play button:visible, nav button, #board g[data-corridor], #board g[data-room]").all()) {
      const box = await target.boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0), await target.innerHTML()).toBeGreaterThanOrEqual(44);
    }
  }
});

test("every Tab stop looks different when it has the focus", async ({ page }) => {
  test.setTimeout(240_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await collect(page, ["9 => 10"]);
  for (const [view, ready] of [["Play", "#par:has-text('moves')"], ["For a class", ".card"], ["Write", "#verdict:has-text('Difficulty')"]] as const) {
    await press(page, view);
    await page.waitForSelector(ready);
    await page.locator("#to-play").focus();
    for (let stop = 0; ; stop += 1) {
      await page.keyboard.press("Tab");
      const focused = await page.evaluateHandle(() => document.activeElement as HTMLElement);
      if (await focused.evaluate((element) => element === document.body || element.id === "to-play")) {
        expect(stop).toBeGreaterThan(10);
        break;
      }
      const lit = await page.screenshot();
      await focused.evaluate((element) => {
        element.blur();
      });
      expect(lit.equals(await page.screenshot()), await focused.evaluate((element) => element.outerHTML.slice(0, 80))).toBe(false);
      await focused.evaluate((element) => {
        element.focus({ preventScroll: true });
      });
    }
  }
});
