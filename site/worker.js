// The worker: one job, then it is ended. scripts/assemble puts this after wasm-bindgen's code.
self.onmessage = async (/** @type {MessageEvent<{module: WebAssembly.Module, request: Uint8Array, file: Blob}>} */ { data }) => {
  const bytes = await data.file.arrayBuffer().catch(() => null);
  if (!bytes) return postMessage({ reply: null });
  try {
    await wasm_bindgen({ module_or_path: data.module });
    const reply = wasm_bindgen.answer(data.request, new Uint8Array(bytes), (percent) => postMessage({ percent }));
    postMessage({ reply }, [reply.buffer]);
  } catch (error) {
    postMessage(error instanceof WebAssembly.RuntimeError ? { reply: undefined } : { error });
  }
};
