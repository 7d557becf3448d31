// A worker. It has its own instance of the page's program, and does one task after the other.
import { initSync, serve } from "./vivarium.js";

/** @param {MessageEvent<import("./workers.js").Order>} event */
self.onmessage = ({ data: { program, entry, work, input } }) => {
  try {
    initSync({ module: program });
    postMessage({ kind: "begun" });
    const output = serve(entry, work, input);
    postMessage({ kind: "ended", output }, { transfer: [output.buffer] });
  } catch (error) {
    console.warn(`failure: in a worker: ${error}`);
    postMessage({ kind: "failed" });
  }
};
self.onmessageerror = () => postMessage({ kind: "failed" });
