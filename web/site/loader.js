// Loads the program with a progress bar, and starts it.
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

// Safari 26 has this event, but not the property through which wgpu listens.
if (self.GPUDevice && !Object.hasOwn(GPUDevice.prototype, "onuncapturederror")) {
  Object.defineProperty(GPUDevice.prototype, "onuncapturederror", {
    /** @param {EventListener} listener */
    set(listener) {
      this.addEventListener("uncapturederror", listener);
    },
  });
}

// This manifest names no start, so an exhibit that is installed starts at its own address.
if (new URLSearchParams(location.search).has("exhibit")) {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", "exhibit.json");
}

await start({ module_or_path: program() }).catch((error) => {
  const isOld = !self.DecompressionStream || error instanceof WebAssembly.CompileError;
  show(isOld ? "too-old" : "not-loaded");
  throw error;
});
// Without https, the page does without both of these.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
// Safari deletes what a site has stored after some days without a visit. Firefox does not, and would ask the user.
if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(console.warn);
