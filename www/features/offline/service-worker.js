// Keeps one release for use with no network. The build puts RELEASE in front of this file.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies under different URL prefixes share one origin, so each names its caches after its scope.
const FAMILY = `stepladder ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when it can, so a new release shows on the next visit. Other files have their
 * content in their names, and never change.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  // Opening the cache would make it again, empty, after a newer release has deleted it.
  const lookup = { cacheName: CACHE, ignoreVary: true };
  if (request.mode !== "navigate") return (await caches.match(request, lookup)) ?? fetch(request);
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  const kept = page === new URL(worker.registration.scope).pathname ? await caches.match("./", lookup) : undefined;
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  // A classroom's network may hang and never fail.
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 3000, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
