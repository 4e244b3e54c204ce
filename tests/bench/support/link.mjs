// A loopback link to `serve` that counts what it delivers, and can be as slow as a phone's. It carries the WebSocket too.
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../support/net.mjs";

const PACKET_BYTES = 1460;
/** A timer that fires this late costs the link no capacity. */
const TIMER_SLACK_MS = 5;

/** All connections share `bitsASecond` towards the browser, and each takes a round trip to open. */
export async function linkTo(server, { bitsASecond = Infinity, roundTripMs = 0 } = {}) {
  const deliveries = [];
  const later = (work) => (roundTripMs ? setTimeout(work, roundTripMs / 2) : work());
  let busyUntil = 0;

  async function sendDown(far, near) {
    for await (const chunk of far) {
      const size = bitsASecond === Infinity ? chunk.length : PACKET_BYTES;
      for (let start = 0; start < chunk.length && !near.destroyed; start += size) {
        const packet = chunk.subarray(start, start + size);
        busyUntil = Math.max(busyUntil, performance.now() - TIMER_SLACK_MS) + (8000 * packet.length) / bitsASecond;
        if (busyUntil > performance.now()) await sleep(busyUntil - performance.now());
        later(() => {
          deliveries.push({ wall: Date.now(), bytes: packet.length });
          near.write(packet);
        });
      }
    }
    later(() => near.end());
  }

  const { port, close } = await listen(net.createServer({ noDelay: true }, async (near) => {
    near.on("error", () => {});
    if (roundTripMs) await sleep(roundTripMs);
    if (near.destroyed) return;
    const far = net.connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    near.on("data", (chunk) => later(() => far.write(chunk))).on("close", () => far.destroy());
    await sendDown(far, near).catch(() => near.destroy());
  }));
  return {
    url: Object.assign(new URL(server.link), { port }).href,
    bytesUntil: (wall) => deliveries.reduce((sum, it) => sum + (it.wall <= wall ? it.bytes : 0), 0),
    [Symbol.asyncDispose]: close,
  };
}
