// Answers with the last copy of the page's own files when the network cannot, or hangs. It never sees session data.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "runvitals-page";
const PAGE = ["./", "start.js", "page.js", "credential.js", "first-screen.js", "load-failure.js", "offline.js", "page.css", "icon.svg", "manifest.webmanifest"];
const CONSOLE = ["runvitals_ui.js", "runvitals_ui_bg.wasm"];
const FILES = [...PAGE, ...CONSOLE].map((name) => new URL(name, worker.location.href).href);
const PATIENCE_MS = 5000;
/** @type {Set<string>} */
const keptPages = new Set();

/**
 * The network comes first, so that the page never lags behind the server that it talks to.
 * @param {FetchEvent} event
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function freshOrKept(event, file) {
  const kept = () => caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const isPage = event.request.mode === "navigate";
  // A page that came from the copy gets all its files from there, so that they are of one release and none waits.
  const ofKeptPage = !isPage && keptPages.has(event.clientId) && (await kept());
  if (ofKeptPage) return ofKeptPage;

  const fetching = fetch(event.request).catch(() => Response.error());
  const hanging = new Promise((resolve) => isPage && setTimeout(resolve, PATIENCE_MS, Response.error()));
  const fresh = /** @type {Response} */ (await Promise.race([fetching, hanging]));
  if (fresh.ok) {
    const copy = fresh.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, copy)));
  }
  const inPlace = (fresh.type === "error" || fresh.status >= 500) && (await kept());
  if (inPlace && isPage) keptPages.add(event.resultingClientId);
  return inPlace || fetching;
}

/** An earlier release may have had other files. Other sites on this origin share the cache. */
async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter(({ url }) => new URL(".", url).href === FILES[0] && !FILES.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), dropOldFiles()])));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && FILES.includes(file)) event.respondWith(freshOrKept(event, file));
});
