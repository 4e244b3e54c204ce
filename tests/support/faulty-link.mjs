// A loopback link to a scripted gateway, on which a test can lose frames or add its own.
import http from "node:http";
import WebSocket, { WebSocketServer } from "ws";
import { listen } from "./net.mjs";

/** Promised in place of the real 30 s, so that a client misses two ticks within a test's patience. */
const TICK_MS = 1000;

export async function faultyLink(gateway) {
  const server = http.createServer();
  const sockets = new WebSocketServer({ server });
  const { port, close } = await listen(server);
  const link = {
    url: `ws://127.0.0.1:${port}`,
    /** While true, sockets stay open and carry nothing from the gateway. */
    isSilent: false,
    opened: 0,
    inject: (data, options) => sockets.clients.forEach((socket) => socket.send(data, options)),
    [Symbol.asyncDispose]: close,
  };

  sockets.on("connection", (near) => {
    link.opened++;
    const far = new WebSocket(gateway.url);
    const pass = (frame) => link.isSilent || near.send(JSON.stringify(frame));
    const ticks = setInterval(() => pass({ type: "event", event: "tick" }), TICK_MS);
    far.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.payload?.features) frame.payload.policy = { tickIntervalMs: TICK_MS };
      pass(frame);
    });
    near.on("message", (data) => far.send(String(data)));
    const end = () => [clearInterval(ticks), near.terminate(), far.terminate()];
    for (const socket of [near, far]) socket.on("close", end).on("error", end);
  });
  return link;
}
