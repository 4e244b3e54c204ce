// Answers with the last copy of the page's own files when the network cannot. It never sees session data.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "runvitals-page";
const PAGE = ["./", "start.js", "page.js", "offline.js", "page.css", "icon.svg"];
const CONSOLE = ["runvitals_ui.js", "runvitals_ui_first.js", "runvitals_ui_rest.js", "runvitals_ui_bg.wasm", "runvitals_ui_rest.wasm"];
const FILES = [...PAGE, ...CONSOLE].map((name) => new URL(name, worker.location.href).href);

/**
 * The network comes first, so that the page never lags behind the server that it talks to.
 * @param {FetchEvent} event
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function freshOrKept(event, file) {
  const fresh = await fetch(event.request).catch(() => Response.error());
  if (fresh.ok) {
    const copy = fresh.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, copy)));
  }
  const isOutage = fresh.type === "error" || fresh.status >= 500;
  return (isOutage && (await caches.match(file, { cacheName: CACHE, ignoreVary: true }))) || fresh;
}

/** Each release has its own name for the rest of the console. Other sites on this origin share the cache. */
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
