// Gets a wasm: from the host, or from the single file's own text.
/* exported isHosted, hostedWasm, inlineWasm */
const isHosted = document.querySelector("[data-hosted]") !== null;
const WASM_TYPE = { "Content-Type": "application/wasm" };

/**
 * The host's own type is replaced, because many send a wrong one.
 * @param {Promise<Response>} download @returns {Promise<Response>}
 */
async function hostedWasm(download) {
  const response = await download;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const isLabelled = response.headers.get("Content-Type") === WASM_TYPE["Content-Type"];
  return isLabelled ? response : new Response(response.body, { headers: WASM_TYPE });
}

/**
 * @param {string} id @returns {Promise<Response>}
 */
async function inlineWasm(id) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: WASM_TYPE });
}
