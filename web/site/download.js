// Offers a file to the user. A worker cannot, so it hands the file to the page.

/** A browser that asks where to save a download reads it only afterwards. */
const LIFE_MS = 600_000;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | Blob} content
 */
export function download(name, content) {
  // Without a type, some browsers take a pattern for text and add ".txt" to its name.
  const blob = new Blob([content], { type: "application/octet-stream" });
  if (!self.document) return postMessage({ kind: "file", name, blob });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFE_MS);
}
