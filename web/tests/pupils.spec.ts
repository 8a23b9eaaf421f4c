// Pupils who share a computer each have their own work.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { collect, downloaded, drop, expectAccessible, open, press, savePupilsPage, startAs, test } from "./support";

const TILES = "1 => any; prefer largest; directions right, down; row +0, *2; row +5, *3";

test("the teacher's work and another page's pupil stay out of a pupils' page", async ({ page }) => {
  await open(page);
  const pages = [];
  for (const folder of ["one", "two"]) {
    await collect(page, ["1 => 2; buttons +1", "9 => 10"]);
    await page.getByLabel("Title").fill("Monday");
    pages.push(await savePupilsPage(page, folder));
  }
  await press(page, "Play them");
  await page.keyboard.press("1");
  await expect(page.locator("#levels .solved")).toHaveCount(1);
  for (const address of pages) {
    await open(page, address);
    await expectAccessible(page, "welcome");
    await startAs(page, "Ann");
    await expect(page.locator("#levels .solved")).toHaveCount(0);
    await page.keyboard.press("1");
    await expect(page.locator("#levels .solved")).toHaveCount(1);
  }
});

test("a pupil is asked for a name, and returns to their work by it", async ({ page }) => {
  const trail = page.locator("#trail");
  await open(page);
  await collect(page, ["9 => 10"]);
  await open(page, await savePupilsPage(page));
  for (const key of ["Escape", "Escape", "Escape"]) {
    await page.keyboard.press(key);
    await expect(page.locator("#welcome")).toBeVisible();
  }
  await page.getByLabel("Type your name").fill("   ");
  await press(page, "Start");
  await startAs(page, "Ann");
  await page.keyboard.press("1");
  await expect(trail).toHaveText("9+7 16");
  await page.reload();
  await expect(trail).toHaveText("9+7 16");
  await page.getByRole("button", { name: "New pupil" }).dblclick();
  for (const isReloaded of [false, true]) {
    if (isReloaded) await page.reload();
    await expect(page.locator("#welcome")).toBeVisible();
    await expect(trail).toHaveText("9");
    await expect(page.locator("body")).not.toContainText("Ann", { useInnerText: true });
  }
  await startAs(page, "Ben");
  await press(page, "New pupil");
  for (const reply of ["No, that is someone else", "Yes, that is me"]) {
    await page.getByLabel("Type your name").fill(" ANN ");
    await page.keyboard.press("Enter");
    await expect(page.locator("#welcome-title")).toHaveText("Is this you?");
    await expect(trail).toHaveText("9");
    await expectAccessible(page, "claiming");
    await press(page, reply);
  }
  await expect(trail).toHaveText("9+7 16");
  await expect(page.locator("#who")).toHaveText("Ann");
});

test("a set that is saved for two classes keeps their pupils apart", async ({ page }) => {
  await open(page);
  await collect(page, ["9 => 10"]);
  const pages = [];
  for (const title of ["4A", "4B"]) {
    await page.getByLabel("Title").fill(title);
    pages.push(await savePupilsPage(page));
  }
  for (const address of pages) {
    await open(page, address);
    await startAs(page, "Ann");
    await expect(page.locator("#trail")).toHaveText("9");
    await page.keyboard.press("1");
    await expect(page.locator("#trail")).toHaveText("9+7 16");
  }
});

test("a link for pupils has Hand in, and no hints, solutions or shelf", async ({ page }) => {
  await open(page);
  await collect(page, ["9 => 10"]);
  await press(page, "Copy a link for pupils");
  const link = await page.locator("#offer-text").inputValue();
  await page.goto(link);
  await startAs(page, "Ann");
  for (const name of ["Hint", "Solution", "Edit", "Write"]) await expect(page.getByRole("button", { name })).toBeHidden();
  for (const key of "h1") await page.keyboard.press(key);
  await expect(page.locator("#trail")).toHaveText("9+7 16");
  await page.reload();
  await press(page, "Hand in");
  await expect(page.locator("#answer-sheet")).toHaveValue(/"Ann","9 \+7 = 16"/);
  expect(page.url()).toBe(link);
});

test("the best total is handed in, under the seated pupil's name", async ({ page, context }) => {
  await open(page);
  await collect(page, [TILES, "1 => 4; enter from left; exit right; directions right; row +1, *2; row +1, *2"]);
  const pupil = await context.newPage();
  await open(pupil, await savePupilsPage(page));
  await startAs(pupil, "Ben");
  await press(pupil, "New pupil");
  await startAs(pupil, "Ann");
  for (const key of ["ArrowDown", "ArrowRight", "0", "ArrowRight", "ArrowDown"]) await pupil.keyboard.press(key);
  await expect(pupil.locator("#win-text")).toContainText("A total of 6.");
  await press(pupil, "Puzzle 2");
  for (const key of "21") await pupil.keyboard.press(key);
  await expect(pupil.locator("#win-title")).toHaveText("Perfect!");
  await press(pupil, "Hand in");
  await expect(pupil.getByLabel("Your name", { exact: true })).not.toBeEditable();
  await expectAccessible(pupil, "handing");
  const [download] = await Promise.all([pupil.waitForEvent("download"), pupil.keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toBe("My mazes - Ann.csv");
  await drop(page, "Ann.csv", readFileSync(await downloaded(pupil, "Save as a file"), "utf8"));
  await press(page, "Mark");
  await expect(page.locator("#mark-rows tr")).toHaveText("AnnBest possibleTotal 18, best 18.Best possible2");
  await press(pupil, "Not you?");
  await expect(pupil.locator("#welcome")).toBeVisible();
  await expect(pupil.locator("#who")).toBeEmpty();
});
