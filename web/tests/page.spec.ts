import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, SIZES, downloaded, expectAccessible, open, press, startAs, test, write } from "./support";

test("a child plays by picture and by keyboard, and a reload loses nothing", async ({ page }) => {
  await open(page);
  const [value, status] = [page.locator("#value"), page.locator("#status")];
  await page.locator('.corridor[data-corridor="2"]').click();
  await expect(status).toHaveText("+3 does not start in your room.");
  await page.locator('.corridor[data-corridor="1"]').click();
  await expect(value).toHaveText("5");
  await page.keyboard.press("2");
  await expect(status).toContainText("No U-turns");
  await page.keyboard.press("u");
  await expect(value).toHaveText("1");
  await open(page);
  await page.keyboard.press("r");
  await expect(page.locator("#trail")).toHaveText("1+4 5");
  await page.keyboard.press("h");
  await expect(status).toContainText("Try +3 to C");
  await page.locator(".door.hinted").press("Enter");
  await expect(page.locator("#win")).toContainText("Perfect!");
  await page.keyboard.press("Enter");
  await expect(page.locator("#maze-title")).toHaveText("Turn round");
  await open(page);
  await expect(page.getByRole("button", { name: "Puzzle 1, solved" })).toBeVisible();
  await press(page, "The classic");
  await expect(page.locator("#par")).toHaveText("28 moves");
});

test("a teacher makes, prints, marks and hands out a pack", async ({ page }) => {
  await open(page);
  await press(page, "For a class");
  await page.getByLabel("Age").first().selectOption("12");
  await expect(page.getByLabel("Divide")).toBeChecked();
  await press(page, "Make puzzles");
  await expect(page.locator(".card")).toHaveCount(4);
  await page.getByLabel("Title").fill("</title><script>x</script> Friday");
  await page.getByLabel("The answer key too").check();
  expect(readFileSync(await downloaded(page, "Save worksheet"), "utf8")).toMatch(/&lt;script&gt;[^]*Example[^]*Answer key/);
  await press(page, "Print");
  await expect(page.locator("#printout .puzzle")).toHaveCount(4);
  const pupils = await downloaded(page, "Save a page for pupils");

  await write(page, "9 => 10");
  await expect(page.locator("#verdict")).toContainText("4 moves");
  await press(page, "Print or mark");
  await page.locator("#answers").fill("<b>Ann</b>: add 7, halve, add 7, take away 5\n=Ben: +7 +7\nCy: ???");
  await press(page, "Mark");
  await expect(page.locator("#mark-rows tr")).toContainText([/<b>Ann<\/b>Best possible/, /Not right.*U-turn/, /Could not read/]);
  expect(readFileSync(await downloaded(page, "Save for a spreadsheet"), "utf8")).toContain(`"'=Ben"`);

  await open(page, pathToFileURL(pupils).href);
  await expect(page).toHaveTitle("</title><script>x</script> Friday");
  await expect(page.locator("#levels button")).toHaveCount(4);
  await startAs(page, "Ann");
  await page.keyboard.press("h");
  for (const name of ["Hint", "Solution", "Write"]) await expect(page.getByRole("button", { name })).toHaveCount(0);
  await expect(page.locator(".hinted")).toHaveCount(0);
});

test("a setter sees errors in place, exact numbers, and can cancel a search", async ({ page }) => {
  await open(page);
  const verdict = page.locator("#verdict");
  await write(page, '# 😀\n1 => 2\ndivison floor');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("divison");
  await write(page, "2011 => 2012");
  await expect(verdict).toContainText(/28 moves.*Difficulty \d/);
  await write(page, "2011 => 1");
  await expect(verdict).toContainText("always at least 3");
  await write(page, "123456789012345678 => 987654321098765432");
  await expect(verdict).toContainText(/336 moves.*= 987654321098765432/);
  await press(page, "Copy the Rust");
  await expect(page.locator("#offer-text")).toHaveValue("arithmaze::solve_maze!(123456789012345678 => 987654321098765432)");
  await press(page, "Done");
  await write(page, "0 => 999999999999; buttons +1009, -997, sort_up, *3 cost 2, -333331; budget 9000000000");
  await page.locator("#write-busy").getByRole("button", { name: "Cancel" }).click();
  await expect(verdict).toContainText("Cancelled");

  const saved = Buffer.from('\ufefftitle "<img src=x>"\r\n1 => 2\r\nbuttons ×2 as "<i>"', "utf16le");
  await page.locator("#open-file").setInputFiles({ name: "mine.maze", mimeType: "text/plain", buffer: saved });
  await expect(verdict).toContainText("1 <i> = 2");
  expect(readFileSync(await downloaded(page, "Save the file"), "utf8")).toContain("\nbuttons ×2");
  await press(page, "Play it");
  await expect(page.locator("#maze-title")).toHaveText("<img src=x>");
  await press(page, "Share");
  const link = await page.locator("#offer-text").inputValue();
  await page.evaluate(() => {
    localStorage.clear();
  });
  await open(page, link);
  await expect(page.locator(".door")).toContainText("<i>");
});

test("links and progress of version 1 open, and damaged ones say so", async ({ page }) => {
  const link = `${PAGE}#v1.eyJ0aXRsZSI6Ik5pbmUiLCJtYXplcyI6WyI5ID0-IDEwIl19.crf9sy`;
  await open(page);
  await page.evaluate(() => {
    localStorage.setItem("arithmaze.v1.maze.9 => 10", '{"path":[0,1,0],"made":2,"solved":false}');
  });
  await open(page, link);
  await expect(page.locator("#trail")).toHaveText("9+7 16÷2 8");
  for (const [damaged, message] of [
    [link.slice(0, -3), "damaged"],
    [link.replace("eyJ0", "eyJ1"), "damaged"],
    [`${PAGE}#%`, "damaged"],
    [link.replace("#v1", "#v2"), "newer"],
  ] as const) {
    await open(page, damaged);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

for (const size of SIZES) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`every view fits and passes axe at ${size.width} in ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await open(page);
      await page.keyboard.press("2");
      await page.keyboard.press("h");
      await expect(page.locator(".door.hinted")).toBeVisible();
      await expectAccessible(page, "play");
      await page.keyboard.press("3");
      await expect(page.locator("#win")).toBeVisible();
      await expectAccessible(page, "win");
      await press(page, "For a class");
      await press(page, "Make puzzles");
      await page.locator("#which").selectOption("0");
      await page.locator("#answers").fill("Ann: +1\nBen: ?");
      await press(page, "Mark");
      await expect(page.locator("#marks")).toBeVisible();
      await expectAccessible(page, "teach");
      await press(page, "Write");
      await expect(page.locator("#verdict")).toContainText("Solved");
      await expectAccessible(page, "write");
    });
  }
}
