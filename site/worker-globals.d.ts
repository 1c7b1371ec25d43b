/** Defined by wasm-bindgen's code, which comes first in worker.js's script. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function answer(request: Uint8Array, file: Uint8Array, progress: (percent: number) => void): Uint8Array;
}
