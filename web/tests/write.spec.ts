// The Write view answers at once, and about the text as it is now.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { SIZES, expectAccessible, open, press, test, write } from "./support";

const WIDE = "0 => 0x1234_5678; wrapping i32; buttons set (-524288..=524287) shl 12, +(-2048..=2047)";

test("a table and a wide board get their answers", async ({ page }) => {
  await open(page);
  await write(page, "0 => each 1..=20; buttons +2, *2");
  await expect(page.locator("#verdict")).toContainText("10 solved, 10 impossible and 0 unknown");
  await expect(page.locator("#verdict")).toContainText("Impossible: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19");
  await expect(page.locator("#preview svg")).toBeVisible();
  await expect(page.getByRole("button", { name: "Play it" })).toBeDisabled();
  await write(page, WIDE);
  await expect(page.locator("#verdict")).toContainText("2 moves");
  await expect(page.locator("#preview")).toContainText("too many moves to draw");
});

test("an edit cancels the call that was being worked out", async ({ page }) => {
  await open(page);
  await write(page, "0 => 999999999999; buttons +1009, -997, sort_up, *3 cost 2, -333331; budget 9000000000");
  await press(page, "Copy the Rust");
  await write(page, "9 => 10");
  await press(page, "Copy the Rust");
  await expect(page.locator("#offer-text")).toHaveValue("arithmaze::solve_maze!(9 => 10)");
});

test("the verdict does not wait for the difficulty, which can be cancelled", async ({ page }) => {
  // The request never reaches its worker, so the click below cannot race with the reply.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: { request?: string }): void {
        if (!message.request?.includes('"difficulty"')) super.postMessage(message);
      }
    };
  });
  await open(page);
  await write(page, "9 => 10");
  await expect(page.locator("#verdict")).toContainText("Solved");
  await page.locator("#write-busy").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("#write-busy")).toBeHidden();
  await expect(page.locator("#verdict")).toContainText("Solved");
  await expect(page.locator("#verdict")).not.toContainText("Difficulty");
});

test("an error is in view under a long text", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await open(page);
  await write(page, `1 => 2\n${"# more\n".repeat(80)}divison floor`);
  await expect(page.locator("#problems")).toContainText("Line 82: unknown statement “divison”");
  await expect(page.locator("#problems")).toBeInViewport({ ratio: 1 });
});

test("the Rust that is copied is of the text as it is now, and compiles", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page);
  const calls = [];
  for (const maze of [
    "# a comment\n9 ⇒ 10 // another\nvalues 1…",
    '1 → 6\n/* it\'s */ buttons ×2 as “twice \\\\ over”, ÷2, −1, x², 3n+1 when odd\ntitle "Zoë’s {maze}"',
    '1 => 2\n"a b" ↔ fn: +1\nenter "a b"\nexit fn',
    "2 => 139, 152, 200..\nprefer smallest\nrow 0, 137\nrow wall, ×1",
    "2011 => 1",
    "1 => any; buttons +1; prefer largest",
    "0 => 60000; buttons +1",
    "each 1..=5 => 8; buttons +2, *2",
    WIDE,
    "0 => 0x2000_0400; wrapping u32; enter empty; exit loaded; u_turns allowed; empty -> loaded: set 0..=255; loaded -> loaded: +1..=255, -1..=255, shl 1..=31, lshr 1..=31, not",
    "1 => 77; buttons +(-40..=40) cost 2, *(-9..=9) +1 when odd, set (-9..=9) shl 3",
  ]) {
    await write(page, maze);
    await press(page, "Copy the Rust");
    await expect(page.locator("#offer")).toBeVisible();
    calls.push(await page.locator("#offer-text").inputValue());
    await press(page, "Done");
  }
  expect(new Set(calls).size).toBe(calls.length);
  expect(Math.max(...calls.map((call) => call.length))).toBeLessThan(240);
  const [root, folder] = [resolve(".."), resolve("../target/copied")];
  mkdirSync(`${folder}/src`, { recursive: true });
  writeFileSync(`${folder}/Cargo.toml`, `[package]\nname = "copied"\nedition = "2024"\n[dependencies]\narithmaze.path = ${JSON.stringify(root)}\n[workspace]\n`);
  writeFileSync(`${folder}/src/main.rs`, `fn main() {\n${calls.map((call) => `let _ = ${call};\n`).join("")}}\n`);
  execFileSync("cargo", ["check", "--quiet"], { cwd: folder });
});

test("a maze with several numbers is written, and played on a phone, as its numbers", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await write(page, "numbers a in 0..=9, b in -2..=9\n(1, -1) => (3, any)\np <-> q: a += 2 when a > b, swap a with b\nenter p; exit q");
  await expect(page.locator("#verdict")).toContainText("(1, -1) a += 2 -> (3, -1)");
  await press(page, "Play it");
  await expect(page.locator("#value")).toHaveText("(1, −1)");
  await expectAccessible(page, "rooms");

  await page.locator("#choose").click();
  await press(page, "The catalogue");
  await page.getByRole("button", { name: /^Puzzle 4/ }).click();
  await expect(page.locator("#maze-title")).toHaveText("Jugs");
  for (const key of "26h") await page.keyboard.press(key);
  await expect(page.locator(".number")).toHaveText("small, large(3, 2)");
  await expect(page.locator("#status")).toContainText("Try empty small");
  await expectAccessible(page, "jugs");
  for (const key of "3626") await page.keyboard.press(key);
  await expect(page.locator("#win-text")).toContainText("6 moves, and nobody can do better");
});
