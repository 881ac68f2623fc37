// Keeps the hosted app available offline. The network goes first, so that a new release arrives
// on the next visit; the copy serves when the network fails or is too slow.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const SCOPE = worker.registration.scope;
const CACHE = `nimlab ${SCOPE}`;
const PATIENCE_MS = 3000;

/**
 * The folder's own address and index.html are one page, whatever query they carry.
 * @param {string} url
 */
const keyOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) {
    // Browsers refuse to open a page from a response that was marked as redirected.
    const copy = new Response(await response.blob(), {
      headers: { "content-type": response.headers.get("content-type") ?? "" },
    });
    await (await caches.open(CACHE)).put(keyOf(url), copy.clone());
    return copy;
  }
  throw new Error(`${url} answered ${response.status}`);
}

const FILES = ["index.html", "manifest.webmanifest", "icon.svg"].map((name) => SCOPE + name);

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const key = keyOf(event.request.url);
  const file = FILES.find((url) => keyOf(url) === key);
  if (!file) return;
  const fresh = refresh(file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(
    caches.match(key, { cacheName: CACHE }).then((kept) => {
      if (!kept) return fresh;
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
      return Promise.race([fresh.catch(() => kept), patience]);
    }),
  );
});
