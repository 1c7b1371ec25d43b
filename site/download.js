// The hosted page's first script: the wasm is on its way while the rest of the page is read.
if (location.protocol === "file:") {
  location.replace("parlour.html" + location.hash);
} else {
  // Some hosts give a folder's page with no slash after the folder. Others would take it off again, so there is no redirect.
  if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
    history.replaceState(null, "", location.origin + location.pathname + "/" + location.search + location.hash);
  }
  // The key of `parlour host` leaves the address bar before a room can read it there.
  const key = /^#\/host\/(\w+)/.exec(location.hash)?.[1];
  if (key && document.querySelector("meta[name=parlour-relay]")) {
    history.replaceState(null, "", "#/match");
    window.givenKey = key;
  }
  // The host has something else here now, and the service worker has stepped down.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "parlour-gone" && location.reload());
  window.wasmDownload = fetch("@WASM_NAME@");
}
