// The least that a Socket.IO relay can do for the same rooms. Prints its port.
import { createServer } from "node:http";

import { Server } from "socket.io";

const http = createServer();
const relay = new Server(http, { transports: ["websocket"], serveClient: false });
/** @type {Map<string, import("socket.io").Socket>} */
const hosts = new Map();

relay.on("connection", (socket) => {
  const { code, isHost } = socket.handshake.auth;
  if (isHost) {
    hosts.set(code, socket);
    socket.on("one", (line, message) => relay.sockets.sockets.get(line)?.emit("host", message));
    socket.on("all", (message) => relay.to(code).emit("host", message));
  } else {
    socket.join(code);
    socket.on("up", (message) => hosts.get(code)?.emit("line", socket.id, message));
  }
});

http.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(/** @type {import("node:net").AddressInfo} */ (http.address()).port);
});
