/** Defined by wasm-bindgen's code, which comes first in boot.js's script. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;

/** Begun by download.js, in the hosted page only. */
declare var wasmDownload: Promise<Response>;

/** Taken out of the address by download.js. */
declare var givenKey: string | undefined;

/** Set by download.js, perhaps before the app has started. */
declare var otherPageLink: string | undefined;
