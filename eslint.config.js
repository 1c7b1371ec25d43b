import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["site/boot.js", "site/download.js"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly", wasmDownload: "readonly" } },
  },
  { files: ["site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // Tests and benchmarks run in Node, and send functions to the browser.
    ignores: ["site/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
