// Runs a job in a worker of its own. A classic worker made from a Blob is the one kind that a page
// opened from disk may start.
/* exported runInWorker */

/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let workerParts;

async function loadWorker() {
  const wasm = isHosted ? hostedWasm(fetch("@WORKER_WASM_NAME@")) : inlineWasm("worker-wasm");
  const module = await WebAssembly.compileStreaming(wasm);
  const source = document.getElementById("worker")?.textContent ?? "";
  return { module, script: URL.createObjectURL(new Blob([source], { type: "text/javascript" })) };
}

/**
 * @param {Uint8Array} request @param {Blob} file
 * @param {(percent: number) => void} progress @param {AbortSignal} cancel
 * @returns {Promise<Uint8Array | null | undefined>} Null if the file could not be opened; undefined if the job crashed.
 */
async function runInWorker(request, file, progress, cancel) {
  workerParts ??= loadWorker();
  // The network may be back by the next job.
  workerParts.catch(() => (workerParts = undefined));
  const { module, script } = await workerParts;
  // In WebKit, a worker of a page opened from disk cannot read a Blob.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return null;
  cancel.throwIfAborted();
  const worker = new Worker(script);
  return new Promise((resolve, reject) => {
    cancel.onabort = worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if ("percent" in data) progress(data.percent);
      else if ("reply" in data) resolve(data.reply);
      else reject(data.error);
    };
    worker.postMessage({ module, request, file: bytes }, [bytes]);
  }).finally(() => {
    worker.onmessage = null;
    worker.terminate();
  });
}
