// Stands in for the service worker under `trunk serve`, to remove any that a release left at that address.
const standIn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
standIn.addEventListener("install", () => standIn.skipWaiting());
standIn.addEventListener("activate", (event) => event.waitUntil(standIn.registration.unregister()));
