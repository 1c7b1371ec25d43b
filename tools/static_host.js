// A plain static host on the loopback address, for the browser tests and benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder` under `base`. The returned `folder` can be changed, to publish another release, and
 * `intercept` can be set, to answer in its place as a school's network does.
 * It gives the folder's page with or without the last slash, and never redirects.
 * @param {string} folder
 * @param {{base?: string, types?: Record<string, string>}} options
 */
export async function serve(folder, { base = "/", types = {} } = {}) {
  const server = createServer(async (request, response) => {
    if (host.intercept) return host.intercept(request, response);
    const path = new URL(request.url ?? "/", host.url).pathname;
    const name = path.slice(base.length) || "index.html";
    const body = await readFile(join(host.folder, name)).catch(() => null);
    if (!body || !`${path}/`.startsWith(base)) return response.writeHead(404).end();
    const type = { ...TYPES, ...types }[extname(name)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": type }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    folder,
    /** @type {import("node:http").RequestListener | undefined} */
    intercept: undefined,
    url: `http://127.0.0.1:${port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
