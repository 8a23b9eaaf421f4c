// Puts the script, the styles, the worker and the engine into one HTML file.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 1_400_000;

function bundled(entry: string): string {
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, target: "es2022" });
  const code = outputFiles.map((file) => file.text).join("");
  if (/<\/(script|style)|<!--/i.test(code)) throw new Error(`${entry} has text that would end its element`);
  return code;
}

const parts = new Map([
  ["STYLE", bundled("src/style.css")],
  ["WORKER", bundled("src/worker.ts")],
  ["SCRIPT", bundled("src/main.ts")],
  ["ENGINE", gzipSync(readFileSync("generated/engine_bg.wasm"), { level: 9 }).toString("base64")],
]);
const page = readFileSync("src/index.html", "utf8").replace(/\/\*(\w+)\*\//g, (all, name: string) => parts.get(name) ?? all);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and the limit is ${MOST_BYTES}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/arithmaze.html", page);
console.log(`web/dist/arithmaze.html: ${Math.round(bytes / 1000)} kB`);
