// No click loses work.

import { expect } from "@playwright/test";
import { collect, drop, editor, open, press, test, write } from "./support";

test("two tabs show the same walk, set and draft", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab);
  await page.keyboard.press("2");
  await expect(other.locator("#trail")).toHaveText("1+4 5");
  await other.keyboard.press("3");
  await expect(page.locator("#win")).toContainText("Perfect!");

  await collect(page, ["9 => 10", "2 => 3"]);
  await press(other, "For a class");
  await press(other, "Open My mazes, 2 puzzles");
  await press(other, "Move puzzle 1 later");
  await expect(page.locator(".card").first()).toContainText("with 2");
  await press(other, "Write");
  await write(page, "1 => 22");
  await expect(editor(other)).toHaveText("1 => 22");
});

test("going back shows a draft as it is now, and the arrow keys reach every draft", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page);
  await write(page, "1 => 2");
  await open(other);
  await press(other, "Write");
  for (const text of ["3 => 4", "5 => 6"]) {
    await page.getByLabel("Drafts").selectOption({ label: "1 => 2" });
    await drop(page, "one.maze", text);
    await expect(editor(page)).toHaveText(text);
  }
  await write(other, "1 => 222");
  await expect(page.locator("#drafts option")).toHaveText(["5 => 6", "3 => 4", "1 => 222"]);
  await press(page, "Go back");
  await expect(editor(page)).toHaveText("1 => 222");
  for (const text of ["3 => 4", "5 => 6"]) {
    await page.getByLabel("Drafts").press("ArrowUp");
    await expect(editor(page)).toHaveText(text);
  }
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

test("with storage full, the page goes on, and says so until all is saved", async ({ page }) => {
  await page.addInitScript(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its own object below.
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (!("hasRoom" in window)) throw new DOMException("full", "QuotaExceededError");
      store.call(this, key, value);
    };
  });
  await open(page);
  for (const key of "23") await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
  await write(page, "5 => 6");
  await drop(page, "two.maze", "2 => 3");
  await expect(page.locator("#notice")).toContainText("Your earlier text is kept");
  await expect(page.locator("#unsaved")).toBeInViewport();
  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await write(page, "2 => 4");
  await expect(page.locator("#unsaved")).toBeHidden();
  await open(page);
  await press(page, "Write");
  await expect(page.locator("#drafts option")).toHaveText(["2 => 4", "5 => 6"]);
});
