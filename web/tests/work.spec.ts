// No click loses work.

import { expect } from "@playwright/test";
import { PAGE, chooseDraft, collect, draftsNamed, drop, editor, open, press, test, write } from "./support";

test("two tabs show the same walk and set", async ({ page, context }) => {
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
  });

test("a second tab writes a draft of its own, and in a shared draft keeps its cursor", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page);
  await write(page, "1 => 2");
  await open(other);
  await write(other, "3 => 4");
  await expect(page.locator("#drafts option")).toHaveText(draftsNamed(["3 => 4", "1 => 2"]));
  await chooseDraft(other, "1 => 2");
  await editor(other).press("End");
  await editor(page).press("Home");
  await page.keyboard.type("55");
  await expect(editor(other)).toHaveText("551 => 2");
  await other.keyboard.type("7");
  await expect(editor(page)).toHaveText("551 => 27");
  for (const tab of [page, other]) await tab.close({ runBeforeUnload: true });
  const later = await context.newPage();
  await open(later);
  await press(later, "Write");
  await expect(editor(later)).toHaveText("551 => 27");
});

test("a reload returns each tab to its own view, puzzle and draft", async ({ page, context }) => {
  const other = await context.newPage();
  for (const [tab, puzzle, text] of [[page, "Puzzle 2", "1 => 2"], [other, "Puzzle 3", "3 => 4"]] as const) {
    await open(tab);
    await press(tab, puzzle);
    await write(tab, text);
  }
  await press(other, "For a class");
  for (const [tab, view, puzzle, text] of [[page, "#write", "2", "1 => 2"], [other, "#teach", "3", "3 => 4"]] as const) {
    await tab.reload();
    await tab.waitForSelector("body[data-ready]");
    await expect(tab.locator(view)).toBeVisible();
    await expect(tab.locator("#levels [aria-current]")).toHaveText(puzzle);
    await press(tab, "Write");
    await expect(editor(tab)).toHaveText(text);
  }
});

test("a view that is chosen while the page loads stays", async ({ page }) => {
  // The engine is held back until the test has pressed Write.
  await page.addInitScript(() => {
    const pressed = new Promise((resolve) => {
      addEventListener("click", resolve);
    });
    window.Worker = class extends Worker {
      override postMessage(message: unknown): void {
        void pressed.then(() => {
          super.postMessage(message);
        });
      }
    };
  });
  await page.goto(PAGE);
  await press(page, "Write");
  await page.waitForSelector("body[data-ready]");
  await expect(editor(page)).toBeVisible();
});

test("a draft is listed by its title, its first comment or its file", async ({ page }) => {
  await open(page);
  for (const [file, text] of [["a.maze", "0 => any\nrow 1, 2"], ["b.maze", "# Monday\n0 => any\nrow 1, 3"], ["c.maze", '# Monday\ntitle "Hard one"; 9 => 10']] as const) {
    await drop(page, file, text);
    await expect(editor(page)).toContainText(text.slice(-6));
  }
  await expect(page.locator("#drafts option")).toHaveText(draftsNamed(["Hard one", "Monday", "a.maze"]));
});

test("going back shows a draft as it is now, and the arrow keys reach every draft", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page);
  await write(page, "1 => 2");
  await open(other);
  await press(other, "Write");
  await chooseDraft(other, "1 => 2");
  for (const text of ["3 => 4", "5 => 6"]) {
    await chooseDraft(page, "1 => 2");
    await drop(page, "maze.maze", text);
    await expect(editor(page)).toHaveText(text);
  }
  await write(other, "1 => 222");
  await expect(page.locator("#drafts option")).toHaveText(draftsNamed(["5 => 6", "3 => 4", "1 => 222"]));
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
  await expect(page.locator(".card")).toHaveCount(4);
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
  await expect(sets).toHaveCount(4);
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
  await chooseDraft(page, "5 => 6");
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
  const prompt = page.waitForEvent("dialog");
  await page.evaluate(() => {
    setTimeout(location.reload.bind(location));
  });
  expect((await prompt).type()).toBe("beforeunload");
  await (await prompt).dismiss();
  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await write(page, "2 => 4");
  await expect(page.locator("#unsaved")).toBeHidden();
  await open(page);
  await press(page, "Write");
  await expect(page.locator("#drafts option")).toHaveText(draftsNamed(["two.maze", "5 => 6"]));
});
