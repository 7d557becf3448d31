// The service worker. It keeps one build for when the network or the host fails. scripts/web fills in BUILD.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the page on this host have caches of their own.
const FAMILY = `${worker.registration.scope} `;
const CACHE = `${FAMILY}BUILD`;
const FILES = ["./", "manifest.json", "exhibit.json", "icon.svg", "icon.png"].concat(
  ["page.css", "loader.js", "download.js", "worker.js", "workers.js", "vivarium.js", "vivarium.bin"].map((name) => `BUILD/${name}`),
);
/** After this long, what is stored takes the place of the host's answer. */
const PATIENCE_MS = 3000;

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
 * The host's whole answer, if it comes soon and is of use.
 * @param {Request} request
 * @param {boolean} isPage
 */
function promptAnswer(request, isPage) {
  const whole = async () => {
    const fresh = await fetch(request, { cache: "no-cache" });
    await fresh.clone().arrayBuffer();
    // An exhibit's file may have been removed on purpose.
    return fresh.ok || fresh.type === "opaqueredirect" || (fresh.status === 404 && !isPage) ? fresh : undefined;
  };
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([whole().catch(() => undefined), timeout]);
}

/**
 * A build's own files never change. For all others the network comes first, so a new build shows at once.
 * @param {Request} request
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
  const kept = await cache.match(isPage ? "./" : request);
  if (kept && request.url.includes("/BUILD/")) return kept;
  const fresh = await (kept ? promptAnswer(request, isPage) : fetch(request, { cache: "no-cache" }));
  // This keeps an exhibit's files. The stored page has to stay the one that belongs to the stored build.
  if (fresh?.ok && !isPage && !request.url.includes("/build-")) await cache.put(request, fresh.clone());
  return fresh ?? kept ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
