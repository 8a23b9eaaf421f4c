// A set can be changed, and each change acts once, on that set alone.

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { collect, downloaded, drop, editor, open, press, test, write } from "./support";

async function linkToOpenSet(page: Page): Promise<string> {
  await page.locator("#share-set").click();
  const link = await page.locator("#offer-text").inputValue();
  await press(page, "Done");
  return link;
}

async function forget(page: Page): Promise<void> {
  await page.evaluate(() => {
    localStorage.clear();
  });
}

test("a puzzle is corrected, moved and removed, and an undo expires", async ({ page }) => {
  const cards = page.locator(".card > :first-child");
  await open(page);
  for (let twice = 0; twice < 2; twice += 1) await collect(page, ["9 => 10", "2011 => 1", "2 => 3"]);
  await expect(page.locator("#sets li")).toHaveCount(2);
  await press(page, "Save worksheet");
  await expect(page.getByRole("alert")).toContainText("Puzzle 2 has no answer");
  await press(page, "Edit puzzle 2");
  await expect(editor(page)).toHaveText("2011 => 1");
  await write(page, "38 => 39");
  await press(page, "Replace puzzle 2 of “My mazes (2)”");
  await expect(cards).toContainText(["with 9", "with 38", "with 2"]);
  await press(page, "Move puzzle 3 earlier");
  await expect(cards).toContainText(["with 9", "with 2", "with 38"]);
  await expect(page.getByRole("button", { name: "Move puzzle 2 earlier" })).toBeFocused();
  await expect(page.getByRole("button", { name: "Go back" })).toBeHidden();
  await page.getByRole("button", { name: "Remove puzzle 1" }).dblclick({ delay: 60 });
  await expect(cards).toHaveText([/with 2/, /with 38/]);
  await press(page, "Go back");
  await expect(cards).toHaveText([/with 9/, /with 2/, /with 38/]);
  await press(page, "Open My mazes, 3 puzzles");
  await expect(cards).toContainText(["with 9", "with 2011", "with 2"]);
});

for (const shape of ["", "ring", "buttons", "tiles", "largest"]) {
  test(`a swap in a colleague's set of “${shape}” suits that set, and a reload adds no copy`, async ({ page }) => {
    await open(page);
    await press(page, "For a class");
    await page.locator("#age").selectOption("12");
    await expect(page.getByLabel("Divide")).toBeChecked();
    await page.getByLabel("Shape").selectOption(shape);
    await page.getByRole("button", { name: "Make puzzles" }).dblclick({ delay: 150 });
    await expect(page.locator(".card")).toHaveCount(4);
    await expect(page.locator("#sets li")).toHaveCount(1);
    const link = await linkToOpenSet(page);
    await forget(page);
    await open(page, link);
    await press(page, "For a class");
    await expect(page.locator(".card")).toHaveCount(4);
    const before = await page.locator(".card").allTextContents();
    await page.getByRole("button", { name: "Swap puzzle 1" }).dblclick({ delay: 150 });
    await expect(page.getByRole("alert")).toContainText("has been swapped");
    await expect(page.locator(".card").first()).not.toHaveText(before[0] ?? "");
    await press(page, "Go back");
    await expect(page.locator(".card")).toHaveText(before);
    await press(page, "Swap puzzle 1");
    await expect(page.getByRole("alert")).toContainText("has been swapped");
    await page.reload();
    await page.waitForSelector("body[data-ready]");
    await press(page, "For a class");
    await expect(page.locator("#sets li")).toHaveCount(1);
    await press(page, "Edit puzzle 1");
    await expect(editor(page)).toContainText("values 0..=500");
    await expect(editor(page)).toContainText(shape === "largest" ? "prefer largest" : /[*/]/);
  });
}

test("a shelf that goes to and fro between two computers keeps each version once", async ({ page, browser }) => {
  const home = await (await browser.newContext()).newPage();
  const carry = async (from: Page, to: Page) => {
    await drop(to, "shelf.json", readFileSync(await downloaded(from, "Save the shelf"), "utf8"));
    await press(to, "Close");
  };
  for (const computer of [page, home]) await open(computer);
  await collect(page, ["9 => 10", "2 => 3", "4 => 5"]);
  await carry(page, home);
  await press(page, "Remove puzzle 1");
  for (let trip = 0; trip < 3; trip += 1) {
    await carry(page, home);
    await carry(home, page);
  }
  for (const computer of [page, home]) await expect(computer.locator("#sets li")).toHaveText([/^My mazes \(2\) /, /^My mazes \d/]);
});

test("the shelf is saved to a file, and opening that loses nothing", async ({ page }) => {
  await open(page);
  await collect(page, ["9 => 10", "2 => 3"]);
  const saved = readFileSync(await downloaded(page, "Save the shelf"), "utf8");
  await press(page, "Remove puzzle 1");
  for (let twice = 0; twice < 2; twice += 1) await drop(page, "shelf.json", saved);
  await expect(page.getByRole("alert")).toContainText("1 set and 1 draft");
  await expect(page.locator("#sets li")).toHaveText([/^My mazes \(2\) 2 puzzles/, /^My mazes 1 puzzle/]);
  await drop(page, "shelf.json", saved.replace('"puzzles"', '"puzles"'));
  await expect(page.getByRole("alert")).toContainText("damaged at set 1");
  await forget(page);
  await open(page);
  await drop(page, "shelf.json", saved);
  await expect(page.locator("#sets li")).toHaveText([/2 puzzles/]);
  await press(page, "Write");
  await expect(editor(page)).toHaveText("2 => 3");
});
