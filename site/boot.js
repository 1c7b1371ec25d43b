// Starts the app, and says why if it cannot. scripts/assemble puts this after wasm-bindgen's code.
(() => {
  const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
  // download.js is on its way to the single file.
  if (isHosted && location.protocol === "file:") return;
  // A quick start is quicker still without a message that flashes by.
  const slowStart = setTimeout(() => report("loading"), 700);

  /** @param {"loading" | "unsupported" | "missing" | "crashed"} state */
  function report(state) {
    clearTimeout(slowStart);
    for (const message of boot.querySelectorAll("div")) {
      message.hidden = message.dataset.when !== state;
    }
    if (state === "crashed") document.body.replaceChildren(boot);
  }

  /** Reference types are the newest part of WebAssembly that the app uses. @returns {boolean} */
  function isBrowserAble() {
    try {
      new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0"));
      new WebAssembly.Table({ element: "externref", initial: 0 });
      return isHosted || "DecompressionStream" in globalThis;
    } catch {
      return false;
    }
  }

  async function start() {
    try {
      await wasm_bindgen({ module_or_path: isHosted ? hostedWasm(wasmDownload) : inlineWasm("wasm") });
    } catch (error) {
      if (!isBrowserAble()) return report("unsupported");
      return report(isCrash(error) ? "crashed" : "missing");
    }
    // Without a service worker, as on plain HTTP, the app only loses its offline copy.
    if (isHosted) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  /** Running out of memory or stack stops the wasm without a panic. @param {unknown} error */
  const isCrash = (error) => "WebAssembly" in globalThis && error instanceof WebAssembly.RuntimeError;

  addEventListener("parlour-started", () => {
    clearTimeout(slowStart);
    boot.remove();
  });
  addEventListener("parlour-crashed", () => report("crashed"));
  addEventListener("error", ({ error }) => isCrash(error) && report("crashed"));
  start();
})();
