// What release 4bf4fcf stored: a link, the pack in a pupils' page, and all that was in localStorage.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Page, expect } from "@playwright/test";
import { PAGE, open, press, test } from "./support";

interface Stored {
  link: string;
  pupils: string;
  storage: Record<string, string>;
}

const stored = JSON.parse(readFileSync("tests/release/4bf4fcf.json", "utf8")) as Stored;

async function restore(page: Page): Promise<void> {
  await open(page);
  await page.evaluate((storage) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  }, stored.storage);
}

test("the walk, the solved puzzles, the teacher's set and the draft open whole", async ({ page }) => {
  await restore(page);
  await open(page);
  await expect(page.locator("#maze-title")).toHaveText("Café");
  await expect(page.locator("#value")).toHaveText("16");
  await press(page, "First steps");
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
  await press(page, "For a class");
  await expect(page.getByLabel("Title")).toHaveValue("Zoë’s Friday");
  await expect(page.locator(".card")).toHaveCount(4);
  await press(page, "Write");
  await expect(page.getByRole("textbox", { name: "The maze" })).toHaveText('# Kepttitle "Café"9 => 10');
});

test("a link opens", async ({ page }) => {
  await open(page, PAGE + stored.link);
  await expect(page.locator("#maze-title")).toHaveText("Café");
  await expect(page.locator("#value")).toHaveText("9");
});

test("the pack of a pupils' page opens at the pupil's place", async ({ page }) => {
  const path = test.info().outputPath("pupils.html");
  const html = readFileSync("dist/arithmaze.html", "utf8");
  writeFileSync(path, html.replace(/id="pack"[^>]*>/, (tag) => tag + stored.pupils).replace("<html", '<html class="pupil"'));
  await restore(page);
  await open(page, pathToFileURL(path).href);
  await expect(page.locator("#levels button")).toHaveCount(4);
  await expect(page.locator("#value")).toHaveText("5");
});
