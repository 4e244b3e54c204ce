// Loopback servers for tests.
import { once } from "node:events";
import http from "node:http";

/** Listens, by default on a free port. `close` also drops the open connections. */
export async function listen(server, port = 0) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => {
    sockets.forEach((socket) => socket.destroy());
    return new Promise((resolve) => server.close(resolve));
  };
  return { port: server.address().port, close };
}

export async function freePort() {
  const { port, close } = await listen(http.createServer());
  await close();
  return port;
}
