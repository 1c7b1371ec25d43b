// `parlour host` with the built app, on loopback, under a name that browsers do not count as secure.
import { once } from "node:events";
import { createServer } from "node:net";

import { start } from "./relay_peer.js";

export const CHROMIUM_FLAGS = ["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"];

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} program @param {string} home Where its key is kept. @param {string} app */
export function hostRoom(program, home, app = "dist") {
  return serveRoom([program, "host", "--app", app], home);
}

/** @param {string[]} command Whatever takes the flags of `parlour host`. @param {string} home */
export async function serveRoom([program, ...words], home) {
  const port = await freePort();
  const url = `http://room.test:${port}/`;
  const flags = [...words, "--host", "127.0.0.1", "--port", String(port), "--no-open", "--public-url", url];
  const run = () => start(program, flags, { XDG_CONFIG_HOME: home });
  let relay = await run();
  return {
    url,
    port,
    hostAddress: relay.firstLine,
    async stop() {
      if (relay.child.kill("SIGKILL")) await once(relay.child, "exit");
    },
    async start() {
      relay = await run();
    },
  };
}
