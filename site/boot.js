// Starts the app, and says why if it cannot. scripts/assemble puts this after wasm-bindgen's code.
(() => {
  const WASM_URL = "@WASM_NAME@";
  const boot = /** @type {HTMLElement} */ (document.getElementById("boot"));
  const inlineWasm = document.getElementById("wasm");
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

  /** The host's own type is replaced, because many send a wrong one. @returns {Promise<Response>} */
  async function wasm() {
    const headers = { "Content-Type": "application/wasm" };
    if (inlineWasm) {
      const text = atob(inlineWasm.textContent ?? "");
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
      const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Response(unzipped, { headers });
    }
    const response = await fetch(WASM_URL);
    if (!response.ok) throw new Error(`${WASM_URL}: ${response.status}`);
    const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
    return isLabelled ? response : new Response(response.body, { headers });
  }

  async function start() {
    try {
      await wasm_bindgen({ module_or_path: wasm() });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return report("crashed");
      // A good start that does not compile uses something that this browser lacks.
      const isOld = error instanceof WebAssembly.CompileError && !/magic/.test(error.message);
      return report(isOld ? "unsupported" : "missing");
    }
    // Without a service worker, as on plain HTTP, the app only loses its offline copy.
    if (!inlineWasm) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  addEventListener("parlour-started", () => boot.remove());
  addEventListener("parlour-crashed", () => report("crashed"));
  // Running out of memory or stack stops the wasm without a panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) report("crashed");
  });

  if (!inlineWasm && location.protocol === "file:") {
    location.replace(`parlour.html${location.hash}`);
  } else if (!globalThis.WebAssembly || (inlineWasm && !globalThis.DecompressionStream)) {
    report("unsupported");
  } else {
    start();
  }
})();
