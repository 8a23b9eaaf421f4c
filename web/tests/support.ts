import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

export const PAGE = pathToFileURL("dist/arithmaze.html").href;

export const SIZES = [{ width: 360, height: 640 }, { width: 1280, height: 720 }, { width: 1920, height: 1080 }] as const;

/** Every test runs from disk, and fails on a script error or a request to the network. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, address = PAGE): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("body[data-ready]");
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

/** By keys, since `fill` selects behind the editor's back, and a redraw can drop that selection. */
export async function write(page: Page, text: string): Promise<void> {
  await press(page, "Write");
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export function editor(page: Page): Locator {
  return page.getByRole("textbox", { name: "The maze" });
}

/** The entries of the list of drafts, each of which has a date after its name. */
export function draftsNamed(names: string[]): RegExp[] {
  return names.map((name) => new RegExp(`^${name.replace(/[+*.]/g, "\\$&")} · .*20\\d\\d`));
}

export async function chooseDraft(page: Page, name: string): Promise<void> {
  const id = await page.locator("#drafts option", { hasText: `${name} · ` }).getAttribute("value");
  await page.getByLabel("Drafts").selectOption(id);
}

export async function playMaze(page: Page, text: string): Promise<void> {
  await open(page);
  await write(page, text);
  await press(page, "Play it");
  await expect(page.locator("#choose")).toHaveText("1/1 ▾");
  await expect(page.locator("#trail")).toHaveText(/^-?\d+/.exec(text)?.[0] ?? "");
  await expect(page.locator("#par")).toContainText("move");
}

/** Writes each maze into one new set, and opens that under "For a class". */
export async function collect(page: Page, mazes: string[]): Promise<void> {
  await press(page, "Write");
  await page.getByLabel("Collect it in").selectOption("");
  for (const [count, maze] of mazes.entries()) {
    await write(page, maze);
    await press(page, "Add to the set");
    await expect(page.locator("#collected")).toContainText(`now has ${count + 1}`);
  }
  await press(page, "For a class");
  await expect(page.locator(".card")).toHaveCount(mazes.length);
}

/** Saves the open set as a page for pupils, and returns its address. */
export async function savePupilsPage(page: Page, folder = ""): Promise<string> {
  return pathToFileURL(await downloaded(page, "Save a page for pupils", folder)).href;
}

/** It answers "Is this you?" with yes, if that is asked. */
export async function startAs(page: Page, name: string): Promise<void> {
  await page.getByLabel("Type your name").fill(name);
  await page.keyboard.press("Enter");
  if (await page.locator("#is-me").isVisible()) await page.locator("#is-me").press("Enter");
  await expect(page.locator("#welcome")).toBeHidden();
}

export async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function downloaded(page: Page, button: string, folder = ""): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = test.info().outputPath(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function expectAccessible(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true, animations: "disabled" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
