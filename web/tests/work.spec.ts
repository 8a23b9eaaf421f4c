// No click loses work.

import { expect } from "@playwright/test";
import { drop, editor, open, press, test, write } from "./support";

test("a second tab keeps the first tab's solved puzzles and its draft", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab);
  for (const key of "23") await page.keyboard.press(key);
  await expect(page.locator("#win")).toBeVisible();
  await other.keyboard.press("1");
  await expect(other.locator("#value")).toHaveText("3");
  await write(page, "1 => 2");
  await press(other, "Write");
  await write(page, "1 => 22");
  await write(other, "1 => 33");
  await open(page);
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
  await press(page, "Write");
  await expect(page.locator("#drafts option")).toHaveText(["1 => 33", "1 => 22"]);
});

test("sets are kept on a shelf, to be reopened, renamed and deleted", async ({ page }) => {
  const sets = page.locator("#sets li");
  await open(page);
  await press(page, "For a class");
  await press(page, "Make puzzles");
  await page.getByLabel("Title").fill("Monday");
  const cards = await page.locator(".card").allTextContents();
  await press(page, "Make puzzles");
  await expect(sets).toHaveCount(2);
  await write(page, "9 => 10");
  await press(page, "Add to the set");
  await expect(page.locator("#collected")).toContainText("now has 1");
  await write(page, "2 => 3");
  await press(page, "Add to the set");
  await expect(page.locator("#collected")).toContainText("“My mazes” now has 2");
  await press(page, "Print or mark");
  await open(page);
  await press(page, "For a class");
  await expect(sets).toHaveCount(4);
  await press(page, "Open Monday, 4 puzzles");
  await expect(page.locator(".card")).toHaveText(cards);
  page.once("dialog", (dialog) => void dialog.accept());
  await press(page, "Delete Monday");
  await expect(sets).toHaveCount(3);
  await press(page, "Go back");
  await expect(page.locator(".card")).toHaveText(cards);
});

test("a link stays in the address and on the shelf, and its maze opens in Write", async ({ page }) => {
  await open(page);
  await write(page, 'title "Linked"; 9 => 10');
  await press(page, "Copy a link");
  await expect(page.locator("#offer-note")).toContainText("works only on this computer");
  const link = await page.locator("#offer-text").inputValue();
  await press(page, "Done");
  await write(page, "5 => 6 # mine");
  await open(page, link);
  expect(page.url()).toBe(link);
  await press(page, "Write");
  await expect(editor(page)).toContainText('title "Linked"');
  await press(page, "Go back");
  await expect(editor(page)).toHaveText("5 => 6 # mine");
  await press(page, "Play");
  await press(page, "The classic");
  await page.reload();
  await press(page, "For a class");
  await expect(page.locator("#sets li")).toContainText(["Linked"]);
});

test("a file that is opened or dropped leaves the draft to go back to", async ({ page }) => {
  await open(page);
  await write(page, "5 => 6");
  await page.locator("#open-file").setInputFiles({ name: "one.maze", mimeType: "text/plain", buffer: Buffer.from("1 => 8") });
  await expect(editor(page)).toHaveText("1 => 8");
  await press(page, "Play");
  await drop(page, "two.maze", "2 => 3");
  await expect(editor(page)).toHaveText("2 => 3");
  await page.getByLabel("Drafts").selectOption({ label: "5 => 6" });
  await expect(editor(page)).toHaveText("5 => 6");
});

test("with storage full, the page says so and goes on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("storage is full or forbidden");
  await press(page, "Close");
  for (const key of "23") await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
});
