// A reverse proxy in front of a lab gateway. The gateway takes its clients for remote ones, which must be paired.
import http from "node:http";
import net from "node:net";
import { listen } from "../support/net.mjs";

/** Reserved for documentation. It is only ever written in a header. */
const REMOTE_CLIENT = "203.0.113.7";

export async function reverseProxy(gatewayPort) {
  const server = http.createServer().on("upgrade", (request, client) => {
    const headers = Object.entries({ ...request.headers, "x-forwarded-for": REMOTE_CLIENT });
    const gateway = net.connect(gatewayPort, "127.0.0.1");
    gateway.write(`GET / HTTP/1.1\r\n${headers.map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n`);
    client.on("error", () => gateway.destroy()).on("close", () => gateway.destroy());
    client.pipe(gateway.on("error", () => client.destroy())).pipe(client);
  });
  const { port, close } = await listen(server);
  return { url: `ws://127.0.0.1:${port}`, close };
}
