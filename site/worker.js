// The worker: one job, then it is ended. scripts/assemble puts this after wasm-bindgen's code.
self.onmessage = async (/** @type {MessageEvent<{module: WebAssembly.Module, request: Uint8Array, file: ArrayBuffer}>} */ { data }) => {
  try {
    await wasm_bindgen({ module_or_path: data.module });
    const reply = wasm_bindgen.answer(data.request, new Uint8Array(data.file), (percent) => postMessage({ percent }));
    postMessage({ reply }, [reply.buffer]);
  } catch (error) {
    postMessage(error instanceof WebAssembly.RuntimeError ? { reply: undefined } : { error });
  }
};
