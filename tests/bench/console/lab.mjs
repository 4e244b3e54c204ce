// A real OpenClaw 2026.9.6, and the ways in which the benchmarks reach it.
import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket, { WebSocketServer } from "ws";
import { TOKEN } from "../../lab/config.mjs";
import { listen } from "../../support/net.mjs";
import { scratch } from "../../support/paths.mjs";
import { serve } from "../../support/serve.mjs";
import { sized } from "../support/table.mjs";

/** One for every launch, so that the device is paired only once. */
export const HOME = scratch();

export const served = (url) => serve([url], { env: { HOME, OPENCLAW_GATEWAY_TOKEN: TOKEN } });

export async function whileRunning(gateway, work) {
  try {
    await gateway.start();
    // It goes on warming up after it first answers.
    await sleep(sized(15_000, 0));
    await work();
  } finally {
    await gateway.close();
  }
}

/** Fills in the static site's form. Returns the wall time at which it was sent. */
export async function connect(page, gateway) {
  await page.getByLabel("Gateway address").fill(gateway.url);
  await page.getByLabel("Token or password").fill(TOKEN);
  return page.getByLabel("Token or password").evaluate((field) => (field.form.requestSubmit(), Date.now()));
}

/** Passes frames between one client and the gateway. It counts the calls, and the bytes of events and of replies. */
export async function relayTo(gateway) {
  const counts = { calls: 0, events: 0, replies: 0 };
  const server = http.createServer();
  new WebSocketServer({ server }).on("connection", (near) => {
    const far = new WebSocket(gateway.url);
    near.on("message", (data) => (counts.calls++, far.send(String(data))));
    far.on("message", (data) => {
      counts[data.subarray(0, 40).includes('"res"') ? "replies" : "events"] += data.length;
      near.send(String(data));
    });
    const end = () => [near.terminate(), far.terminate()];
    for (const socket of [near, far]) socket.on("close", end).on("error", end);
  });
  const { port, close } = await listen(server);
  return {
    url: `ws://127.0.0.1:${port}`,
    /** The counts while `work` runs. */
    async during(work) {
      const before = { ...counts };
      await work();
      return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count - before[name]]));
    },
    [Symbol.asyncDispose]: close,
  };
}

/** One connection for many calls. Every new one would be announced to the client that is being measured. */
export async function administrator(gateway) {
  const socket = new WebSocket(gateway.url).on("error", () => {});
  const waiting = new Map();
  socket.on("message", (data) => {
    const frame = JSON.parse(data);
    waiting.get(frame.id)?.(frame);
  });
  socket.on("close", () => waiting.forEach((settle) => settle({ error: { message: "the gateway hung up" } })));
  const call = (method, params) => new Promise((resolve, reject) => {
    const id = String(waiting.size);
    waiting.set(id, ({ ok, payload, error }) => (ok ? resolve(payload) : reject(new Error(`${method}: ${error.message}`))));
    socket.send(JSON.stringify({ type: "req", id, method, params }));
  });
  await once(socket, "message");
  const client = { id: "gateway-client", mode: "backend", platform: "web", version: "0" };
  await call("connect", { minProtocol: 4, maxProtocol: 4, client, role: "operator", scopes: ["operator.admin"], auth: { token: TOKEN } });
  return { call, [Symbol.dispose]: () => socket.close() };
}
