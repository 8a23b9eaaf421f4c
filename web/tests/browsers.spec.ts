// Other browsers. Playwright drives only its own builds of these, so each has its maker's driver.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { PAGE, test } from "./support";

const WEBKIT_PORT = 48211;
/** Wins the first puzzle, and gives what the page then says. It runs in the browser. */
const SMOKE = `(async () => {
  const until = async (found) => { while (!found()) await new Promise((resolve) => setTimeout(resolve, 50)); };
  const text = (id) => document.getElementById(id).textContent;
  await until(() => text("par") === "2 moves");
  for (const key of "23") dispatchEvent(new KeyboardEvent("keydown", { key }));
  await until(() => text("win-title"));
  document.getElementById("to-write").click();
  await until(() => text("verdict").includes("Solved"));
  return text("win-title");
})()`;

test("Firefox plays and solves", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" });
  try {
    const page = await browser.newPage();
    await page.goto(PAGE);
    expect(await page.evaluate(SMOKE)).toBe("Perfect!");
  } finally {
    await browser.close();
  }
});

test("WebKit plays and solves", async () => {
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${WEBKIT_PORT}`], { detached: true, stdio: "ignore" });
  async function post<Value>(path: string, body: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}/session${path}`, { method: "POST", body: JSON.stringify(body) });
    return ((await response.json()) as { value: Value }).value;
  }
  try {
    await expect(() => fetch(`http://127.0.0.1:${WEBKIT_PORT}/status`)).toPass();
    const { sessionId } = await post<{ sessionId: string }>("", { capabilities: { alwaysMatch: {} } });
    await post(`/${sessionId}/url`, { url: PAGE });
    expect(await post(`/${sessionId}/execute/sync`, { script: `return ${SMOKE}`, args: [] })).toBe("Perfect!");
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
});

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.goto(PAGE);
  await expect(page.locator("#status")).toContainText("too old");
});
