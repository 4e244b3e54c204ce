// Feeds <runvitals-console> from a gateway whose secret never leaves this process.
import fs from "node:fs";
import http from "node:http";
import { watch } from "runvitals/watch";

const { OPENCLAW_GATEWAY_URL = "ws://127.0.0.1:18789", OPENCLAW_GATEWAY_TOKEN, PORT = 3000 } = process.env;
const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm", ftl: "text/plain; charset=utf-8" };
const PACKAGE = import.meta.resolve("runvitals/package.json");

const watcher = watch({ url: OPENCLAW_GATEWAY_URL, secret: OPENCLAW_GATEWAY_TOKEN });
watcher.on("state", ({ problem }) => problem && console.error("The gateway cannot be read:", problem.kind));
watcher.on("finding", ({ event, finding }) => console.log(event, finding.kind, JSON.stringify(finding.subject.label)));

const server = http.createServer((request, response) => {
  // Your own sign-in goes here. Until then, this keeps out sites whose names have been pointed at this machine.
  if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host)) return response.writeHead(403).end();

  const [path] = request.url.split("?");
  if (path === "/api/sessions") {
    return response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" }).end(watcher.forConsole());
  }
  const [, inPackage] = /^\/runvitals((?:\/[\w-]+)+\.(?:js|wasm|ftl))$/.exec(path) ?? [];
  if (path !== "/" && !inPackage) return response.writeHead(404).end();
  const file = inPackage ? new URL(`.${inPackage}`, PACKAGE) : new URL("index.html", import.meta.url);
  fs.readFile(file, (error, content) => {
    response.writeHead(error ? 404 : 200, { "content-type": TYPES[file.pathname.split(".").at(-1)] }).end(content);
  });
});
server.listen(Number(PORT), "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
