/** Defined by wasm-bindgen's code, which comes first in the page's script. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;
