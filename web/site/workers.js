// Gives each long task a worker of its own. src/platform/browser/workers.rs is the other side.
import { download } from "./download.js";

/**
 * @typedef {{ program: WebAssembly.Module, entry: number, work: number, input: Uint8Array }} Order
 * @typedef {{ kind: "begun" } | { kind: "failed" } | { kind: "progress", done: number, total: number }
 *   | { kind: "file", name: string, blob: Blob } | { kind: "ended", output: Uint8Array }} News
 */

/** A worker never gives memory back, so one that has had no task for this long is ended. */
const IDLE_MS = 10_000;

/** @type {Worker | undefined} */
let idle;
let idleTimer = 0;

/** @param {Worker} [worker] It takes the place of the one that waits. */
function keep(worker) {
  idle?.terminate();
  idle = worker;
  clearTimeout(idleTimer);
  if (worker) idleTimer = setTimeout(keep, IDLE_MS);
}

export class Task {
  /** @type {"running" | "ended" | "failed" | "unstarted"} */
  state = "running";
  done = 0;
  total = 0;
  /** @type {Uint8Array | undefined} */
  output;
  #hasBegun = false;
  #worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /**
   * @param {WebAssembly.Module} program
   * @param {number} entry
   * @param {number} work
   * @param {Uint8Array} bytes They lie in the program's memory.
   */
  constructor(program, entry, work, bytes) {
    idle = undefined;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    // Its script may be gone from the host by now.
    this.#worker.onerror = () => this.#hear({ kind: "failed" });
    const input = bytes.slice();
    this.#worker.postMessage({ program, entry, work, input }, [input.buffer]);
  }

  /** @param {News} news */
  #hear(news) {
    if (news.kind === "begun") {
      this.#hasBegun = true;
    } else if (news.kind === "progress") {
      [this.done, this.total] = [news.done, news.total];
    } else if (news.kind === "file") {
      download(news.name, news.blob);
    } else if (news.kind === "ended") {
      [this.output, this.state] = [news.output, "ended"];
      this.#worker.onmessage = null;
      keep(this.#worker);
    } else {
      this.cancel();
      if (!this.#hasBegun) this.state = "unstarted";
    }
  }

  cancel() {
    this.#worker.terminate();
    this.state = "failed";
  }
}

/**
 * Tells the page how far a worker is.
 * @param {number} done
 * @param {number} total
 */
export function report(done, total) {
  if (!self.document) postMessage({ kind: "progress", done, total });
}
