// Keeps one release for offline use. scripts/assemble fills in the words between @ signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other apps, and other copies of Parlour, may share the origin and its caches.
const OURS = `parlour ${worker.registration.scope} `;
const CACHE = `${OURS}@RELEASE@`;
const PAGE = "index.html";
/** Each file of the release, with its hash. @type {Record<string, string>} */
const FILES = JSON.parse("@FILES@");
/** Every release has these files, with these words in them. */
const SIGNS = { "service-worker.js": "`parlour ${", "manifest.json": '"Parlour"', "./": "<title>Parlour</title>" };
/** download.js offers a link with this query, which the offline copy does not answer. */
const FROM_NETWORK = "?from-network";
const NETWORK_SIGN_IN = 511;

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

/**
 * What the address gives for a file. "other" may be a sign-in page or a filter's refusal, as well as another site.
 * @param {string} name @param {string} sign @returns {Promise<"ours" | "gone" | "other" | "silent">}
 */
async function lookFor(name, sign) {
  try {
    const response = await fetch(name, { cache: "no-store", redirect: "manual" });
    if ([404, 410].includes(response.status)) return "gone";
    if (response.status >= 500 && response.status !== NETWORK_SIGN_IN) return "silent";
    return response.ok && (await response.text()).includes(sign) ? "ours" : "other";
  } catch {
    return "silent";
  }
}

/** A browser keeps a worker whose script has gone, so the worker must step down by itself. */
async function stepDown() {
  await worker.registration.unregister();
  await Promise.all((await caches.keys()).filter((name) => name.startsWith(OURS)).map((name) => caches.delete(name)));
}

/** Only a plain "not found" for each of Parlour's own files costs the offline copy. @param {string} visitor */
async function checkAddress(visitor) {
  const findings = [];
  for (const [name, sign] of Object.entries(SIGNS)) {
    const finding = await lookFor(name, sign);
    if (finding === "ours" || finding === "silent") return;
    // The folder's own page may be anyone's.
    if (name !== "./") findings.push(finding);
  }
  const isGone = findings.every((finding) => finding === "gone");
  if (isGone) await stepDown();
  // The page that has only just opened reloads itself: Chromium often drops a worker's `navigate` then.
  (await worker.clients.get(visitor))?.postMessage(isGone ? "parlour-gone" : "parlour-other-page");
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
  if (new URL(event.request.url).search === FROM_NETWORK) return;
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  if (event.request.mode === "navigate" && wanted(event.request) === worker.registration.scope + PAGE) event.waitUntil(checkAddress(event.resultingClientId));
});
