// Keeps one release for offline use. scripts/assemble fills in the words between @ signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other apps, and other copies of Parlour, may share the origin and its caches.
const OURS = `parlour ${worker.registration.scope} `;
const CACHE = `${OURS}@RELEASE@`;
const WASM = "@WASM_NAME@";
const WORKER_WASM = "@WORKER_WASM_NAME@";
const PAGE = "index.html";

async function install() {
  const response = await fetch(PAGE, { cache: "reload" });
  const page = await response.text();
  if (!page.includes(WASM)) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  await cache.addAll([WASM, WORKER_WASM, "manifest.json", "icon-192.png", "icon-512.png"]);
  // A fresh response, because one that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  // An open page plays on until it is reloaded.
  await worker.skipWaiting();
}

/** A page of the last two releases may still be open, and not yet have asked for its worker. @param {Cache} old */
async function keepWorkers(old) {
  const cache = await caches.open(CACHE);
  const workers = (await old.keys()).filter(({ url }) => /worker-\w+\.wasm$/.test(url) && !url.endsWith(WORKER_WASM));
  for (const request of workers.slice(0, 2)) await cache.put(request, /** @type {Response} */ (await old.match(request)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  for (const name of old) await keepWorkers(await caches.open(name));
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const wanted = path === worker.registration.scope ? PAGE : path;
  return (await caches.match(wanted, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
