// Samples of each stored format: a link, the pack in a pupils’ page, localStorage, and a shelf.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Page, expect } from "@playwright/test";
import { PAGE, drop, editor, open, press, startAs, test } from "./support";

interface Stored {
  link?: string;
  pupils: string;
  storage: Record<string, string>;
}

function sample(name: string): Stored {
  return JSON.parse(readFileSync(`tests/stored/${name}.json`, "utf8")) as Stored;
}

const first = sample("progress-1");
const second = sample("sets-and-pupils-1");
const records = sample("records-2");

async function restore(page: Page, stored: Stored): Promise<void> {
  await open(page);
  await page.evaluate((storage) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  }, stored.storage);
}

/** Opens today's page with the pack that a release built into a pupils' page. */
async function openPupilsPage(page: Page, stored: Stored): Promise<void> {
  const path = test.info().outputPath("pupils.html");
  const html = readFileSync("dist/arithmaze.html", "utf8");
  writeFileSync(path, html.replace(/id="pack"[^>]*>/, (tag) => tag + stored.pupils).replace("<html", '<html class="pupil"'));
  await open(page, pathToFileURL(path).href);
}

test("progress 1: the walk, the solved puzzles, the teacher's set and the draft open whole", async ({ page }) => {
  await restore(page, first);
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

test("progress 1: a link opens", async ({ page }) => {
  await open(page, PAGE + (first.link ?? ""));
  await expect(page.locator("#maze-title")).toHaveText("Café");
  await expect(page.locator("#value")).toHaveText("9");
});

test("progress 1: the pack of a pupils' page opens at the pupil's place", async ({ page }) => {
  await restore(page, first);
  await openPupilsPage(page, first);
  await expect(page.locator("#levels button")).toHaveCount(4);
  await expect(page.locator("#value")).toHaveText("5");
});

test("sets and pupils 1: the sets and the drafts open whole", async ({ page }) => {
  await restore(page, second);
  await open(page);
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
  await press(page, "For a class");
  await expect(page.locator("#set-title")).toHaveValue("Monday");
  await expect(page.locator(".card")).toHaveCount(3);
  await press(page, "Open Zoë’s tiles, 2 puzzles");
  await expect(page.locator(".card")).toHaveCount(2);
  await press(page, "Write");
  await expect(editor(page)).toHaveText('title "Café"1 => 9');
  await page.locator("#drafts").selectOption({ index: 1 });
  await expect(editor(page)).toHaveText("# Half done5 => 6; buttons");
});

test("sets and pupils 1: a link opens", async ({ page }) => {
  await open(page, PAGE + (second.link ?? ""));
  await expect(page.locator("#levels button")).toHaveCount(3);
});

test("sets and pupils 1: the pupil at a pupils' page finds their work", async ({ page }) => {
  await restore(page, second);
  await openPupilsPage(page, second);
  await expect(page.locator("#value")).toHaveText("8");
  await press(page, "Hand in");
  await expect(page.locator("#answer-sheet")).toHaveValue(/"Ben","9 \+7 = 16; 16 \/2 = 8","2 \/2 = 1; 1 \*3 = 3"/);
});

test("sets and pupils 1: the pupils before the last keep their work, apart from each other", async ({ page }) => {
  await restore(page, second);
  await openPupilsPage(page, second);
  const trails = [];
  for (const number of [1, 2]) {
    await press(page, "New pupil");
    await page.getByRole("button", { name: `Work with no name ${number}` }).click();
    await expect(page.locator("#value")).not.toHaveText("8");
    trails.push(await page.locator("#trail").textContent());
    await press(page, "New pupil");
    await startAs(page, "Ben");
    await expect(page.locator("#value")).toHaveText("8");
  }
  expect(trails.sort()).toEqual(["9+7 16", "9+7 16÷2 8+7 15−5 10"]);
});

test("sets and pupils 1: the old keys stay, a deleted set stays deleted, and later work in an old page is added", async ({ page }) => {
  await restore(page, second);
  await open(page);
  await press(page, "For a class");
  page.once("dialog", (dialog) => void dialog.accept());
  await press(page, "Delete Zoë’s tiles");
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject(second.storage);
  await page.evaluate(() => {
    localStorage.setItem("arithmaze.v1.set.my5rwkmvl0qa", '{"title":"Tuesday","mazes":["9 => 10"],"order":null}');
  });
  await open(page);
  await press(page, "For a class");
  await expect(page.locator("#sets li")).toHaveText([/Tuesday 1 puzzle/, /Monday 3 puzzles/]);
});

test("a link whose lone button was printed with no brackets still plays, and can be edited", async ({ page }) => {
  // Earlier releases printed it so.
  const body = Buffer.from(JSON.stringify({ title: "Old", mazes: ['4 => 2; title "a; row b c"; buttons +4 shr 2 cost 2'] })).toString("base64url");
  const sum = [...Buffer.from(body)].reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  await open(page, `${PAGE}#v1.${body}.${sum.toString(36)}`);
  await expect(page.locator("#maze-title")).toHaveText("a; row b c");
  await page.keyboard.press("1");
  await expect(page.locator("#value")).toHaveText("2");
  await press(page, "Write");
  await expect(editor(page)).toContainText("buttons (+4 shr 2) cost 2");
});

test("records 2: the walk, the set, the draft and each pupil's work open whole", async ({ page }) => {
  await restore(page, records);
  await open(page);
  await expect(page.locator("#value")).toHaveText("3");
  await press(page, "For a class");
  await expect(page.locator("#set-title")).toHaveValue("Zoë’s Monday");
  await expect(page.locator(".card")).toHaveCount(2);
  await press(page, "Write");
  await expect(editor(page)).toHaveText("# Half done5 => 6; buttons");
  await openPupilsPage(page, records);
  await startAs(page, "Ann");
  await expect(page.locator("#value")).toHaveText("16");
});

test("shelf 1: its set and its draft open whole", async ({ page }) => {
  await open(page);
  await press(page, "For a class");
  await drop(page, "shelf.json", readFileSync("tests/stored/shelf-1.json", "utf8"));
  await expect(page.locator("#sets li")).toHaveText([/Zoë’s Monday 2 puzzles/]);
  await press(page, "Write");
  await expect(editor(page)).toHaveText("# Half done5 => 6; buttons");
});
