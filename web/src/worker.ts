// Runs the engine, off the page's thread.

import { answer, initSync } from "../generated/engine.js";
import type { FromWorker, ToWorker } from "./protocol";

const PROGRESS_MS = 100;
let reported = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

Object.assign(globalThis, {
  reportProgress(progress: string): void {
    if (performance.now() - reported < PROGRESS_MS) return;
    reported = performance.now();
    send({ progress });
  },
});

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("engine" in data) {
    initSync({ module: data.engine });
  } else {
    reported = performance.now();
    send({ reply: answer(data.request) });
  }
});
