// Keeps one whole version of the page, so that it works offline. A new version takes over once
// every tab of the old one has closed, since those still need the old files.

/** @type {{ version: string, files: string[] }} The build writes this in. */
const BUILD = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies of the page in other folders of the same host have caches of their own.
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function install() {
  // Files in assets/ are named by their content. For the rest, the browser's copy may be stale.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith("assets/") ? "force-cache" : "no-cache" });
  await (await caches.open(CACHE)).addAll(BUILD.files.map(request));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
