// Keeps one release for offline use. scripts/assemble fills in the words between @ signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other apps, and other copies of Parlour, may share the origin and its caches.
const OURS = `parlour ${worker.registration.scope} `;
const CACHE = `${OURS}@RELEASE@`;
const PAGE = "index.html";
/** Each file of the release, with its hash. @type {Record<string, string>} */
const FILES = JSON.parse("@FILES@");
/** Every release has these, in this script and in its page. */
const SIGNS = { "service-worker.js": "`parlour ${", "./": "<title>Parlour</title>" };

/** Nothing is kept until all of it has proved whole, so a failed update leaves the old release playing. */
async function install() {
  /** @param {[string, string]} file */
  const download = async ([name, integrity]) => {
    const response = await fetch(name, { integrity, cache: name.endsWith(".wasm") ? "no-cache" : "reload" });
    // A fresh response, because one that was redirected may not answer a navigation.
    const type = name === PAGE ? "text/html" : (response.headers.get("Content-Type") ?? "");
    return { name, copy: new Response(await response.blob(), { headers: { "Content-Type": type } }) };
  };
  const files = await Promise.all(Object.entries(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, copy }) => cache.put(name, copy)));
  // An open page plays on until it is reloaded.
  await worker.skipWaiting();
}

/** No answer, a host in trouble, or a request to sign in does not show that a file has gone. @param {[string, string]} sign */
async function isGone([name, sign]) {
  const response = await fetch(name, { cache: "no-store", redirect: "manual" }).catch(() => null);
  if (response?.type === "opaqueredirect") return name === "./";
  if (response?.ok) return !(await response.text()).includes(sign);
  return [403, 404, 410].includes(response?.status ?? 0);
}

/** A browser keeps a worker whose script has gone, so the worker must step down by itself. @param {string} visitor */
async function giveWayIfReplaced(visitor) {
  for (const sign of Object.entries(SIGNS)) if (!(await isGone(sign))) return;
  await worker.registration.unregister();
  await Promise.all((await caches.keys()).filter((name) => name.startsWith(OURS)).map((name) => caches.delete(name)));
  // The page that has only just opened reloads itself: Chromium often drops a worker's `navigate` then.
  (await worker.clients.get(visitor))?.postMessage("parlour-gone");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
function wanted(request) {
  const path = request.url.split(/[?#]/)[0];
  return path === worker.registration.scope ? path + PAGE : path;
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(wanted(request), { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  if (event.request.mode === "navigate" && wanted(event.request) === worker.registration.scope + PAGE) event.waitUntil(giveWayIfReplaced(event.resultingClientId));
});
