// The service worker. It keeps one build for when there is no network. scripts/web fills in BUILD.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the page on this host have caches of their own.
const FAMILY = `${worker.registration.scope} `;
const CACHE = `${FAMILY}BUILD`;
const FILES = ["./", "manifest.json", "icon.svg", "icon.png"].concat(
  ["page.css", "loader.js", "vivarium.js", "vivarium.bin"].map((name) => `BUILD/${name}`),
);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A build's own files never change. For all others the network comes first, so a new build shows at once.
 * @param {Request} request
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const isPage = request.mode === "navigate";
  const kept = await cache.match(isPage ? "./" : request);
  if (kept && request.url.includes("/BUILD/")) return kept;
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => kept ?? Response.error());
  // This keeps an exhibit's files. The stored page has to stay the one that belongs to the stored build.
  if (fresh.ok && !isPage && !request.url.includes("/build-")) await cache.put(request, fresh.clone());
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
