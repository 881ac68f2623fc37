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

/**
 * Gives the host's answer, and keeps it if it is the file. A redirect, such as one to a login page,
 * is left to the browser.
 * @param {string} url
 */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual" });
  if (response.ok) await (await caches.open(CACHE)).put(keyOf(url), response.clone());
  return response;
}

/** @param {string} url Some hosts redirect index.html to its folder, and others serve no folders. */
async function keep(url) {
  if (!(await refresh(url)).ok && keyOf(url) !== url) await refresh(keyOf(url));
}

// scripts/lib/inline.sh lists the files in that folder here.
const NAMES = ["index.html", "manifest.webmanifest", "icon.svg", "icon.png", "languages/*"];
const FILES = NAMES.map((name) => SCOPE + name);

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(keep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const key = keyOf(request.url);
  if (request.method !== "GET" || !FILES.some((url) => keyOf(url) === key)) return;
  const fresh = refresh(request.url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(
    caches.match(key, { cacheName: CACHE, ignoreVary: true }).then((kept) => {
      if (!kept) return fresh;
      // Only a page can follow a redirect or ask for a password.
      const asksForLogin = (/** @type {Response} */ { type, status }) =>
        request.mode === "navigate" && (type === "opaqueredirect" || status === 401);
      const answer = fresh.then((response) => (response.ok || asksForLogin(response) ? response : kept));
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
      return Promise.race([answer.catch(() => kept), patience]);
    }),
  );
});
