// Checks the browser, loads the program with a progress bar, and starts it.
import start from "./vivarium.js";

/** @param {string} message The id of a section of index.html. */
function show(message) {
  for (const id of ["messages", message]) document.getElementById(id)?.removeAttribute("hidden");
}

/** The program is gzipped beforehand, since not every host compresses what it serves. */
async function program() {
  const { ok, body } = await fetch(new URL("vivarium.bin", import.meta.url));
  if (!ok || !body) throw new Error("vivarium.bin is missing");
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

if (!isSecureContext) {
  show("no-https");
} else if (!(await navigator.gpu?.requestAdapter())) {
  show("no-webgpu");
} else {
  await start({ module_or_path: program() }).catch((error) => {
    show("not-loaded");
    throw error;
  });
  await navigator.serviceWorker?.register("offline.js");
}
