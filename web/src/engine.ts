// The page's side of the workers.

import { byId } from "./dom";
import type { FromWorker, Protocol, ToWorker } from "./protocol";

/** Work that was stopped on purpose. It is not shown as an error. */
export class Cancelled extends Error {}

const bytes = (async () => {
  const packed = Uint8Array.from(atob(byId("engine").textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
})();
const script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));

/** Work that is over sooner shows no sign of itself. */
const SHOW_AFTER_MS = 250;

interface Waiting {
  resolve: (reply: string) => void;
  reject: (error: Error) => void;
}

export class Engine {
  private worker: Promise<Worker> | undefined;
  private waiting: Waiting[] = [];

  async ask<Kind extends keyof Protocol>(ask: Kind, details: Protocol[Kind]["asks"]): Promise<Protocol[Kind]["gets"]> {
    // A lone surrogate is no text to Rust.
    const request = JSON.stringify({ ask, ...details }, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
    );
    const reply = await new Promise<string>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.onProgress("");
      this.worker ??= this.start();
      this.worker.then((worker) => {
        worker.postMessage({ request } satisfies ToWorker);
      }, reject);
    });
    const result = JSON.parse(reply) as { value: Protocol[Kind]["gets"] } | { error: string };
    if ("error" in result) throw new Error(result.error);
    return result.value;
  }

  /** Ends whatever is running. The next request starts a new worker. */
  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    void this.worker?.then((worker) => {
      worker.terminate();
    });
    this.worker = undefined;
    for (const { reject } of this.waiting) reject(reason);
    this.waiting = [];
    this.onProgress(null);
  }

  /** Called with no text as work begins, and with null once it is over. */
  protected onProgress: (text: string | null) => void = () => undefined;

  private async start(): Promise<Worker> {
    const worker = new Worker(script);
    const waiting = this.waiting;
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
      if (waiting !== this.waiting) return;
      if ("reply" in data) waiting.shift()?.resolve(data.reply);
      this.onProgress("progress" in data ? data.progress : waiting.length > 0 ? "" : null);
    });
    worker.addEventListener("error", () => {
      this.cancel(new Error("The solver stopped, perhaps for want of memory."));
    });
    worker.postMessage({ engine: await bytes } satisfies ToWorker);
    return worker;
  }
}

/** An engine for searches, which shows their progress beside a button that cancels them. */
export class Searcher extends Engine {
  constructor(bar: HTMLElement) {
    super();
    const text = document.createElement("span");
    const button = document.createElement("button");
    Object.assign(button, { type: "button", textContent: "Cancel" });
    button.addEventListener("click", () => {
      this.cancel(new Error("Cancelled."));
    });
    bar.append(Object.assign(document.createElement("progress"), { ariaLabel: "Working" }), text, button);
    let timer = 0;
    this.onProgress = (progress) => {
      clearTimeout(timer);
      if (progress === "") timer = window.setTimeout(() => (bar.hidden = false), SHOW_AFTER_MS);
      else bar.hidden = progress === null;
      text.textContent = progress;
    };
  }
}

/** For all that needs no search, and so must never wait behind one. */
export const quick = new Engine();
