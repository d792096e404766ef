// Keeps one release for use with no network. The build puts RELEASE in front of this file.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Copies under different URL prefixes share one origin, so each names its caches after its scope.
const FAMILY = `stepladder ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;
// Opening the cache would make it again, empty, after a newer release has deleted it.
const LOOKUP = { cacheName: CACHE, ignoreVary: true };

/** @param {Response | undefined} file */
const isEngine = async (file) => file !== undefined && WebAssembly.validate(await file.arrayBuffer());

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "reload" })));
  // A host may answer for a missing file with a page, and a release that cannot start must not replace one that can.
  for (const file of RELEASE.files.filter((path) => path.endsWith(".wasm"))) {
    if (!(await isEngine(await cache.match(file)))) throw new Error(file);
  }
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Keeps what a newer page needs in order to start, and fails if any of it cannot be had.
 * @param {Response} page
 */
async function fetchStartUp(page) {
  const paths = [...(await page.text()).matchAll(/"(\.\/assets\/[^"]+)"/g)].map(([, path = ""]) => path);
  await Promise.all(
    paths.map(async (path) => {
      if (await caches.match(path, LOOKUP)) return;
      const file = await fetch(path);
      const sound = file.ok && (!path.endsWith(".wasm") || (await isEngine(file.clone())));
      if (!sound) throw new Error(path);
      if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(path, file);
    }),
  );
}

/**
 * The page comes from the network when it can, so a new release shows on the next visit, unless it could not start.
 * Any other file that is kept changes only with the release.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  if (request.mode !== "navigate") return (await caches.match(request, LOOKUP)) ?? fetch(request);
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  const kept = page === new URL(worker.registration.scope).pathname ? await caches.match("./", LOOKUP) : undefined;
  if (!kept) return (await caches.match(request, LOOKUP)) ?? fetch(request);
  const fresh = fetch(request, { cache: "no-cache" })
    .then((response) => (response.status < 400 ? fetchStartUp(response.clone()).then(() => response) : kept))
    .catch(() => kept);
  // A classroom's network may hang and never fail.
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, 3000, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
