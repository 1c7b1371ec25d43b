// Starts the app, and says why if it cannot. scripts/assemble puts this after wasm-bindgen's code.
(() => {
  const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
  // download.js is on its way to the single file.
  if (isHosted && location.protocol === "file:") return;
  if (!isBrowserAble) return;
  // A quick start is quicker still without a message that flashes by.
  const slowStart = setTimeout(() => report("loading"), 700);

  /** @param {"loading" | "missing" | "crashed"} state */
  function report(state) {
    clearTimeout(slowStart);
    for (const message of boot.querySelectorAll("div")) {
      message.hidden = message.dataset.when !== state;
    }
    if (state === "crashed") document.body.replaceChildren(boot);
  }

  function run() {
    if (!isHosted) return wasm_bindgen({ module_or_path: inlineWasm("wasm") });
    const isGuest = hasRelay() && (location.hash ? location.hash.startsWith("#/join") : !hostKey());
    if (isGuest) return guestBindings()({ module_or_path: hostedWasm(fetch("@GUEST_WASM_NAME@")) });
    return wasm_bindgen({ module_or_path: hostedWasm(window.wasmDownload ?? fetch("@WASM_NAME@")) });
  }

  async function start() {
    try {
      await run();
    } catch (error) {
      return report(isCrash(error) ? "crashed" : "missing");
    }
    // A kept copy could be of another release than the one that the relay gives to phones.
    if (isHosted && !hasRelay() && !document.querySelector("[data-developing]")) keepForOffline().catch(() => {});
  }

  /** Running out of memory or stack stops the wasm without a panic. @param {unknown} error */
  const isCrash = (error) => error instanceof WebAssembly.RuntimeError;

  addEventListener("parlour-started", () => {
    clearTimeout(slowStart);
    boot.remove();
  });
  addEventListener("parlour-crashed", () => report("crashed"));
  addEventListener("error", ({ error }) => isCrash(error) && report("crashed"));
  start();
})();
