// Serves dist/web from a sub-path, as any static host would.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { listen } from "./net.mjs";
import { inRepo } from "./paths.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm", ".ftl": "text/plain", ".webmanifest": "application/manifest+json" };

export async function staticSite() {
  /** The names of files whose requests lose their connection. A browser's routes do not reach a service worker's. */
  const cutOff = new Set();
  /** Those whose requests are never answered. */
  const hung = new Set();
  const server = http.createServer((request, response) => {
    const name = request.url.split("?")[0].split("/").at(-1) || "index.html";
    if (cutOff.has(name)) return request.socket.destroy();
    if (hung.has(name)) return;
    const file = inRepo(`dist/web/${name}`);
    if (!request.url.startsWith("/tools/") || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] }).end(fs.readFileSync(file));
  });
  const { port, close } = await listen(server);
  // The browser resolves any *.test name to loopback, and does not count it as a secure origin.
  return { port, close, cutOff, hung, url: (host = "127.0.0.1") => `http://${host}:${port}/tools/` };
}
