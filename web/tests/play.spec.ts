// The Play view: one screen, a board that tells the truth, and a solution that is only a show.

import { type Page, expect } from "@playwright/test";
import { SIZES, collect, open, playMaze, press, test } from "./support";

const STAYS = ["#board", "#value", "#moves", "#undo", ".message"];

async function places(page: Page): Promise<number[]> {
  const boxes = await Promise.all(STAYS.map((part) => page.locator(part).boundingBox()));
  return boxes.map((box) => Math.round(box?.y ?? -1));
}

for (const size of SIZES) {
  test(`a long game stays in view and in place at ${size.width} by ${size.height}`, async ({ page }) => {
    await page.setViewportSize(size);
    await playMaze(page, "0 => 41; buttons +1, -1; values 0..=99");
    await page.keyboard.press("2");
    await expect(page.locator("#status")).toContainText("goes too far");
    await expect(page.locator("#status")).toBeInViewport({ ratio: 1 });
    const before = await places(page);
    for (let move = 0; move < 41; move += 1) await page.locator(".door").first().click();
    for (const part of [...STAYS, "#win", "#trail li:last-child"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
    expect(await places(page)).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
  });
}

test("the board and the messages tell the truth", async ({ page }) => {
  const status = page.locator("#status");
  await playMaze(page, "1 => 3; a <-> b: +2 uses 1; b <-> c: +0; c <-> d: +0; a <-> d: +2; enter a; exit c; visit d; revisits forbidden");
  await page.keyboard.press("1");
  await expect(status).toContainText("must have it at the way out");
  for (const spent of ['.corridor[data-corridor="0"]', '[data-room="0"]']) await expect(page.locator(`#board ${spent}`)).toHaveClass(/spent/);
  await page.keyboard.press("2");
  await expect(status).toContainText("you must also visit d");

  await playMaze(page, "0 => 4; buttons +1 cost 2, +2 cost 3, +5; values 0..=20");
  for (const key of "3h") await page.keyboard.press(key);
  await expect(status).toContainText("cannot win");
  for (const key of "1u") {
    await page.keyboard.press(key);
    await expect(page.locator("#value")).toHaveText(key === "1" ? "6" : "5");
    await expect(status).toContainText("cannot win");
  }
  // Undos that come faster than their searches end on the truth too.
  for (const key of "11uuu") await page.keyboard.press(key);
  await expect(status).not.toContainText("cannot win");
  for (const [keys, stars, words] of [["1111", 2, "Cost 8 in 4 moves. Can you manage cost 6?"], ["022", 3, "Cost 6 in 2 moves, and nobody"]] as const) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator("#win-text")).toContainText(words);
    await expect(page.locator("#stars i")).toHaveCount(stars);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a double click makes one move, and steady taps make one each", async ({ page }) => {
    await playMaze(page, "0 => 9; buttons +1, -1");
    await page.locator(".door").first().dblclick();
    await expect(page.locator("#trail")).toHaveText("0+1 1");
    const { x = 0, y = 0 } = (await page.locator(".door").first().boundingBox()) ?? {};
    for (let tap = 0; tap < 6; tap += 1) {
      await page.waitForTimeout(240);
      await page.touchscreen.tap(x + 20, y + 20);
    }
    await expect(page.locator("#value")).toHaveText("7");
  });

  test("no tap reaches a control that has just appeared under the finger", async ({ page }) => {
    const tap = async (name: string, times: number) => {
      const { x = 0, y = 0, width = 0, height = 0 } = (await page.getByRole("button", { name }).first().boundingBox()) ?? {};
      await page.waitForTimeout(600);
      for (let tap = 0; tap < times; tap += 1) {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await page.waitForTimeout(200);
      }
    };
    await page.setViewportSize(SIZES[0]);
    await open(page);
    await collect(page, ["0 => 1; buttons +1, +2, +3, +4", "0 => 40; buttons +1, +2, +3, +4"]);
    await press(page, "Play them");
    await tap("+1", 2);
    await tap("Next puzzle", 2);
    await expect(page.locator("#task")).toContainText("40");
    await tap("Solution", 1);
    await tap("Stop", 2);
    await tap("Choose a puzzle", 1);
    await tap("+4", 1);
    await expect(page.locator("#choosers")).toBeHidden();
    await tap("+2", 1);
    await expect(page.locator("#trail")).toHaveText("0+2 2");
  });
});

test("a win on hints alone is not perfect", async ({ page }) => {
  await open(page);
  for (const moves of ["1", "2"]) {
    await press(page, "Hint");
    await expect(page.locator("#status")).toContainText(moves === "1" ? "2 more moves." : "1 more move.");
    await page.reload();
    await page.locator(".door.hinted").press("Enter");
    await expect(page.locator("#moves")).toHaveText(moves);
  }
  await expect(page.locator("#win-title")).toHaveText("You made it, with hints");
  for (const key of "023") await page.keyboard.press(key);
  await expect(page.locator("#win-title")).toHaveText("Perfect!");
});

test("two stars are for at most half as many moves again", async ({ page }) => {
  await playMaze(page, "0 => 6; buttons +1, +2");
  for (const [keys, stars] of [["11112", 1], ["01122", 2]] as const) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator("#stars i")).toHaveCount(stars);
  }
});

test("a search for the par that was cancelled starts again on request, and for a win", async ({ page }) => {
  // The first two searches never reach their worker.
  await page.addInitScript(() => {
    let searches = 0;
    window.Worker = class extends Worker {
      override postMessage(message: { request?: string }): void {
        if (!message.request?.includes('"solve"') || !message.request.includes("prefer") || (searches += 1) > 2) super.postMessage(message);
      }
    };
  });
  await open(page);
  await press(page, "Puzzle 6");
  await press(page, "Cancel");
  await press(page, "Find the par");
  await press(page, "Cancel");
  for (const key of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await expect(page.locator("#win")).toContainText("Perfect!");
});

test("a solution can be stopped, and the focus is not lost", async ({ page }) => {
  await playMaze(page, "2011 => 2012");
  await press(page, "Solution");
  await page.getByRole("button", { name: "Stop" }).press("Enter");
  await expect(page.locator(".door").first()).toBeFocused();
  await page.waitForTimeout(1000);
  await expect(page.locator("#trail")).toHaveText("2011");
});

test("tiles are entered from an edge", async ({ page }) => {
  await playMaze(page, "1 => 18; enter from left; exit right; directions right; row +1, *2; row +5, *3");
  await expect(page.locator(".tile.open")).toHaveCount(2);
  await expect(page.locator("#status")).toHaveText("Start on any tile marked IN.");
  await expect(page.locator(".token")).toBeHidden();
  await page.locator(".tile.open").last().click();
  await expect(page.locator("#status")).toHaveText("You have 6 on a2.");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#win-title")).toHaveText("Perfect!");
});

test("the solution leaves the walk as it was, and earns nothing", async ({ page }) => {
  await open(page);
  await page.keyboard.press("1");
  await press(page, "Solution");
  await expect(page.locator("#win")).toContainText("That is the way");
  await expect(page.locator("#stars i")).toHaveCount(0);
  await press(page, "Back to my walk");
  await expect(page.locator("#trail")).toHaveText("1+2 3");
  await open(page);
  await expect(page.locator("#trail")).toHaveText("1+2 3");
  await expect(page.locator("#levels .solved")).toHaveCount(0);
});

test("tiles are played by tapping and by the arrow keys, for the largest total", async ({ page }) => {
  await open(page);
  await press(page, "Puzzle 6");
  await expect(page.locator("#par")).toHaveText("a total of 19");
  for (const key of ["ArrowDown", "h"]) await page.keyboard.press(key);
  await expect(page.locator("#status")).toContainText("You cannot reach 19 from here");
  for (const key of ["Down", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await expect(page.locator("#win-text")).toHaveText("A total of 17. Can you make 19?");
  await expect(page.locator("#levels .solved")).toHaveCount(0);
  await expect(page.locator("#win")).not.toHaveClass("solved");
  await press(page, "Try again");
  await expect(page.locator("#moves")).toHaveText("0");
  await page.locator(".tile.open").first().click();
  for (const key of ["Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await expect(page.locator("#win")).toContainText("Perfect!");
  await expect(page.locator("#levels .solved")).toHaveCount(1);
});
