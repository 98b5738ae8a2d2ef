// Keeps one whole build for use offline. The build puts `self.SITE` before this, as sw.js.
// It is registered only once a visitor asks for that, or installs the site.

/** @type {any} The DOM's types and a service worker's can't be loaded together. */
const worker = self;
/** @type {{build: string, files: Record<string, string>}} Each file's integrity, by address. */
const { build, files } = worker.SITE;

const SCOPE = new URL(worker.registration.scope);
const PREFIX = `rollbook:${SCOPE.pathname}:site:`;
const CACHE = PREFIX + build;
const PATIENCE_MS = 3000;
const AT_ONCE = 6;

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const left = Object.entries(files);
  const total = left.length;
  async function work() {
    for (let next = left.pop(); next; next = left.pop()) {
      const [path, integrity] = next;
      const url = new URL(path, SCOPE);
      // A download that was stopped goes on from where it was.
      if (!(await cache.match(url))) {
        // The engine's files are named by their content, so an earlier build's copy will do.
        const held = path.startsWith("assets/engine/") && (await caches.match(url));
        await cache.put(url, held || (await download(url, integrity)));
      }
      for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
        client.postMessage({ kept: 1 - left.length / total });
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * A file that is cut off, damaged or from another build is refused, and so is never kept.
 * @param {URL} url
 * @param {string} integrity
 */
async function download(url, integrity) {
  const response = await fetch(url, { integrity, cache: "no-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  const isPage = url.pathname.endsWith("/");
  if (
    !response.ok ||
    (isPage && !(await response.clone().text()).includes(`data-build="${build}"`))
  ) {
    throw new Error(`${url} is not of this build`);
  }
  return response;
}

/** The build before this one stays, for a page of it that is still open. */
async function dropOldBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(SCOPE.pathname.length);
  if (path.startsWith("assets/")) return (await caches.match(request)) ?? fetch(request);
  const address = new URL(path.replace(/(^|\/)index\.html$/, "$1"), SCOPE);
  const held = await caches.match(address, { cacheName: CACHE });
  if (!held) return fetch(request);
  // The network first, so that a new build arrives, unless the signal is too poor to wait for.
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : held),
    () => held,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, held))]);
}

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(keepEverything().then(() => worker.skipWaiting()));
worker.onmessage = () => {}; // Any event keeps the worker awake, which is all that the page wants.
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOldBuilds().then(() => worker.clients.claim()));
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE.href)) {
    event.respondWith(answer(event.request));
  }
};
