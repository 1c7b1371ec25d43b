// The hosted page's first script: the wasm is on its way while the rest of the page is read.
if (location.protocol === "file:") location.replace(`parlour.html${location.hash}`);
else globalThis.wasmDownload = fetch("@WASM_NAME@");
