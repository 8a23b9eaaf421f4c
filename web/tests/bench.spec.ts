// `npm run bench`: the engine beside the lab's release build, and the time until the page can be played.

import { execFileSync, spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { open, press, test } from "./support";

const MAZES = ["1000003 => 1000004", "123456789012345678 => 987654321098765432", "401453 => 569155; buttons -8, +1"];
/** Enough for the browser to have optimised the engine by the middle run. */
const RUNS = 41;

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

function native(maze: string): number {
  const { stderr } = spawnSync("../target/release/arithmaze-lab", ["solve", maze, "--stats"], { encoding: "utf8" });
  return Number(/time: ([\d.]+) ms/.exec(stderr)?.[1]);
}

test("speed @benchmark", async ({ page }) => {
  test.setTimeout(900_000);
  execFileSync("cargo", ["build", "--quiet", "--release", "--package", "arithmaze-lab"], { cwd: ".." });
  const ready = [];
  for (let run = 0; run < RUNS; run += 1) {
    await open(page);
    ready.push(await page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime ?? NaN));
  }
  console.log(`Ready to play after ${median(ready).toFixed(0)} ms, and the first time ${(ready[0] ?? NaN).toFixed(0)} ms.`);

  for (const maze of MAZES) {
    // A hint from the start is one whole search, and here it is timed with its trip to the worker.
    const times = await page.evaluate(
      async ([maze, runs]) => {
        const text = (id: string) => document.getElementById(id)?.textContent ?? "";
        const packed = new Blob([Uint8Array.from(atob(text("engine")), (c) => c.charCodeAt(0))]);
        const worker = new Worker(URL.createObjectURL(new Blob([text("worker")])));
        worker.postMessage({ engine: await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer() });
        const times = [];
        for (let run = 0; run < runs; run += 1) {
          const began = performance.now();
          worker.postMessage({ request: JSON.stringify({ ask: "hint", maze, path: [] }) });
          await new Promise((resolve) => {
            worker.onmessage = ({ data }) => {
              if ("reply" in data) resolve(null);
            };
          });
          times.push(performance.now() - began);
        }
        return times;
      },
      [maze, RUNS] as const,
    );
    const [ours, theirs] = [median(times), median(Array.from({ length: RUNS }, () => native(maze)))];
    console.log(`| \`${maze}\` | ${ours.toFixed(1)} ms | ${theirs.toFixed(1)} ms | ${(ours / theirs).toFixed(1)} |`);
  }
});

test("making eight puzzles @benchmark", async ({ page }) => {
  test.setTimeout(900_000);
  await open(page);
  await press(page, "For a class");
  await page.getByLabel("How many").fill("8");
  const times = [];
  for (let age = 6; age <= 14; age += 1) {
    await page.locator("#age").selectOption(String(age));
    await expect(page.getByLabel("Divide")).toBeChecked({ checked: age > 8 });
    for (const shape of ["row", "ring", "grid", "buttons", "tiles", "largest"]) {
      await page.getByLabel("Shape").selectOption(shape);
      const began = performance.now();
      await press(page, "Make puzzles");
      await page.waitForFunction(() => document.getElementById("teach-status")?.textContent.startsWith("8 made"));
      times.push({ ms: Math.round(performance.now() - began), age, shape });
    }
  }
  console.log("The slowest sets:", times.toSorted((a, b) => b.ms - a.ms).slice(0, 3));
});
