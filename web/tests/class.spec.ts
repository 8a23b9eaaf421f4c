// A teacher's sets, from making them to marking them.

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { collect, downloaded, drop, open, press, savePupilsPage, startAs, test } from "./support";

async function make(page: Page, age: number, shape: string, count: number): Promise<void> {
  await page.locator("#age").selectOption(String(age));
  await expect(page.getByLabel("Divide")).toBeChecked({ checked: age > 8 });
  await page.getByLabel("Shape").selectOption(shape);
  await page.getByLabel("How many").fill(String(count));
  await press(page, "Make puzzles");
  await expect(page.locator("#teach-status")).toContainText(`${count} made`);
}

async function teach(page: Page): Promise<void> {
  await page.addInitScript(() => (window.print = () => undefined));
  await open(page);
  await press(page, "For a class");
}

test("a pasted sheet is marked for a whole set, and marks never go stale", async ({ page }) => {
  await open(page);
  await collect(page, ["9 => 10", "2 => 3"]);
  await page.locator("#answers").fill("Friday\t\t\nPupil\tYear\tOne\tTwo\nZoë\t7\t+7 /2 +7 -5\t/2 *3\nBen\t7\t+7 +7\t/2 *3");
  await press(page, "Mark");
  await expect(page.locator("#results-title")).toHaveText("Marks for the whole set");
  await expect(page.locator("#mark-rows td:last-child")).toHaveText(["2", "1"]);
  await expect(page.getByLabel("Column of answers to puzzle 2")).toHaveValue("4");
  await page.locator("#which").selectOption("0");
  await expect(page.locator("#marks")).toBeHidden();
  await press(page, "Mark");
  await expect(page.locator("#results-title")).toHaveText("Marks for puzzle 1");
  await expect(page.locator("#mark-rows tr")).toContainText([/ZoëBest possible/, /BenNot right/]);
  await page.getByLabel("Column of answers").selectOption("4");
  await expect(page.locator("#mark-rows tr")).toContainText([/ZoëNot right/, /BenNot right/]);
  await page.locator("#which").selectOption("all");
  await press(page, "Mark");
  await expect(page.locator("#mark-notes")).toContainText("names are from column 1");
  await expect(page.locator("#marks")).not.toContainText("`");
  expect(readFileSync(await downloaded(page, "Save for a spreadsheet"), "utf8")).toContain('\ufeff"name","puzzle 1","puzzle 2","total"\n"Zoë"');
  await press(page, "Swap puzzle 2");
  await expect(page.locator("#marks")).toBeHidden();
  await expect(page.locator(".card").last()).not.toContainText("Go in with 2 and come out with 3.");
  await press(page, "Go back");
  await expect(page.locator(".card").last()).toContainText("Go in with 2 and come out with 3.");
});

test("a set of tile mazes is made, printed, played by two pupils, handed in and marked", async ({ page, context }) => {
  await teach(page);
  await make(page, 9, "largest", 2);
  await press(page, "Print the key alone");
  await expect(page.locator("#printout .route")).toHaveCount(2);
  await expect(page.locator("#printout .puzzle")).toHaveCount(0);
  const route = await page.locator("#printout .answer").first().locator("p i").allTextContents();

  const pupil = await context.newPage();
  await open(pupil, await savePupilsPage(page));
  await startAs(pupil, "Zoë");
  for (const tile of route.slice(1)) {
    const room = await pupil.locator(".lettering", { hasText: tile.replace("on ", "") }).getAttribute("data-label");
    await pupil.locator(`.tile.open[data-room="${room ?? ""}"]`).click();
  }
  await expect(pupil.locator("#win")).toContainText("Perfect!");
  for (const name of ["Zoë", "Ben"]) {
    await press(pupil, "Hand in");
    await expect(pupil.getByLabel("Your name", { exact: true })).toHaveValue(name);
    await drop(page, `${name}.csv`, readFileSync(await downloaded(pupil, "Save as a file"), "utf8"));
    await expect(page.locator("#answer-files")).toContainText(name);
    await press(pupil, "Done");
    await press(pupil, "New pupil");
    await startAs(pupil, "Ben");
    await expect(pupil.locator("#moves")).toHaveText("0");
    await expect(pupil.locator("#levels .solved")).toHaveCount(0);
  }
  await press(page, "Mark");
  await expect(page.locator("#mark-rows tr")).toContainText([/^ZoëBest possible.*1$/, /^BenNo answerNo answer0$/]);
});

test("only the best total earns the point, and a sheet's faults are named", async ({ page }) => {
  await open(page);
  await collect(page, ["1 => any; prefer largest; directions right, down; row +0, *2; row +5, *3", "9 => 10"]);
  const sheet = "Name,Answer\nZoë,right down\nBen,down right\nCy,\nDi,#NAME?";
  const addFile = (buffer: Buffer) => page.locator("#open-answers").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await addFile(Buffer.from(sheet, "latin1"));
  await expect(page.getByRole("alert")).toContainText(/line 2 .* is not UTF-8/i);
  await addFile(Buffer.from(`\ufeff${sheet}`, "utf16le"));
  await expect(page.locator("#answer-files")).toContainText("class.csv");
  await press(page, "Mark");
  await expect(page.locator("#mark-doubt")).toContainText("choose the puzzle to mark");
  await page.locator("#which").selectOption("0");
  await press(page, "Mark");
  await expect(page.locator("#results-title")).toHaveText("Marks for puzzle 1");
  await expect(page.locator("#mark-rows tr")).toContainText([/Not the best totalTotal 6, best 18/, /Best possibleTotal 18/, /^CyNo answer$/, /format the column as text/]);
  await drop(page, "class.xlsx", "PK\u0003\u0004\u0014\u0000\u0006\u0000\u0008");
  await expect(page.getByRole("alert")).toContainText("CSV UTF-8");
});

test("hand-ins are marked by their puzzles, beside a sheet, and all outlast a reload", async ({ page, context }) => {
  await open(page);
  await collect(page, ["1 => 2; buttons +1", "5 => 10; buttons *2", "9 => 10"]);
  const pupil = await context.newPage();
  await open(pupil, await savePupilsPage(page));
  await startAs(pupil, "Ann");
  await pupil.keyboard.press("1");
  await expect(pupil.locator("#win")).toBeVisible();
  await press(pupil, "Hand in");
  await drop(page, "Ann.csv", readFileSync(await downloaded(pupil, "Save as a file"), "utf8"));
  await press(page, "Remove puzzle 3");
  await press(page, "Move puzzle 1 later");
  await page.locator("#answers").fill("Year;Pupil;One;Two\n7;Bo;*2;+1");
  await page.reload();
  await expect(page.locator(".card")).toHaveCount(2);
  await press(page, "Mark");
  await expect(page.locator("#mark-rows tr")).toHaveText(["BoBest possibleBest possible2", "AnnNo answerBest possible1"]);
  await expect(page.locator("#mark-notes")).toContainText("puzzle 3 is not in this set");
  await press(page, "Remove Ann.csv");
  await expect(page.locator("#marks")).toBeHidden();
  await press(page, "Go back");
  await expect(page.locator("#answer-files")).toContainText("Ann.csv");
});

test("each of the marker's questions can be answered", async ({ page }) => {
  await open(page);
  await collect(page, ["9 => 10"]);
  for (const [sheet, question, answer, names] of [
    ["Name,Draft,Final\nAnn,+7 +7,+7 /2 +7 -5", "Column of answers", "3", ["Ann"]],
    ["Dee,the answer\nEd,+7 /2 +7 -5", "Headings", "0", ["Dee", "Ed"]],
    ["Ann:\nSo +7 /2 +7 -5", "Such a line is", "pupil", ["Ann", "So"]],
  ] as const) {
    await page.locator("#answers").fill(sheet);
    await press(page, "Mark");
    await expect(page.locator("#mark-doubt")).not.toBeEmpty();
    await expect(page.locator("#marks")).toBeHidden();
    await page.getByLabel(question).selectOption(answer);
    await expect(page.locator("#mark-rows th")).toHaveText([...names]);
    await expect(page.locator("#mark-rows tr").last()).toContainText("Best possible");
  }
});

test("the key is printed apart unless it is asked for", async ({ page }) => {
  await teach(page);
  await collect(page, ["9 => 10"]);
  await press(page, "Print");
  await expect(page.locator("#printout .puzzle")).toHaveCount(1);
  await expect(page.locator("#printout .key")).toHaveCount(0);
});

test("easier sets are shorter than harder ones", async ({ page }) => {
  await teach(page);
  const longest = [];
  for (const level of ["Easier", "Harder"]) {
    await page.getByLabel("Level").selectOption({ label: level });
    await make(page, 6, "row", 4);
    await press(page, "Print");
    await expect(page.locator("#printout .par")).toHaveCount(4);
    longest.push((await page.locator("#printout .par").allTextContents()).map((par) => Number(/\d+/.exec(par)?.[0])));
  }
  expect(Math.max(...(longest[0] ?? []))).toBeLessThan(Math.min(...(longest[1] ?? [])));
});

for (const [age, shape, paper, large] of [[6, "", "a4", false], [8, "buttons", "letter", true], [9, "", "a4", false], [10, "tiles", "letter", false], [13, "", "a4", false], [14, "ring", "a4", true]] as const) {
  test(`each printed page for age ${age} has its heading`, async ({ page }) => {
    await teach(page);
    await make(page, age, shape, 8);
    await page.getByLabel("Paper").selectOption(paper);
    await page.getByLabel("Large print").setChecked(large);
    await page.getByLabel("The answer key too").check();
    await press(page, "Print");
    await expect(page.locator("#printout .puzzle")).toHaveCount(8);
    const pdf = await page.pdf({ path: test.info().outputPath("sheet.pdf"), preferCSSPageSize: true });
    const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
    await expect(page.locator("#printout .page .folio")).toHaveCount(pages);
    await expect(page.locator("#printout .name")).toHaveCount(pages - (await page.locator("#printout .key .page").count()));
  });
}
