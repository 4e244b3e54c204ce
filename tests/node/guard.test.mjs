// What `runvitals serve` lets through, and to whom.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import zlib from "node:zlib";
import WebSocket from "ws";
import { onUpdate } from "../support/live.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve, serveAndOpen } from "../support/serve.mjs";

/** Unlike fetch, this can set Host and leaves the body as it was sent. */
async function get(server, path, headers) {
  const [response] = await once(http.get(`${server.origin}${path}`, { headers, agent: false }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** The first message, or the reason that none came. */
function firstPush(server, token, options) {
  const socket = new WebSocket(`${server.origin}/api/live`, options);
  socket.on("open", () => socket.send(token));
  const outcome = new Promise((resolve) => onUpdate(socket, resolve).on("close", resolve).on("error", resolve));
  return outcome.then(String).finally(() => socket.terminate());
}

test("it listens on loopback, with a new token for each launch", async () => {
  await using first = await serve(["--demo"]);
  await using second = await serve(["--demo"]);
  assert.match(first.link, /^http:\/\/127\.0\.0\.1:\d+\/#token=[0-9a-f]{48}$/);
  assert.notEqual(first.token, second.token);
});

const skip = process.platform !== "linux" && "the stand-in for the browser is an xdg-open";
test("the browser is opened with a code that buys the token once", { skip }, async () => {
  await using server = await serveAndOpen();
  const [page, code] = server.opened.split("#code=");
  assert.equal(page, `${server.origin}/`);
  assert.ok(!server.opened.includes(server.token));
  assert.equal(await firstPush(server, code), "4401");

  const trade = (body) => fetch(`${server.origin}/api/token`, { method: "POST", body });
  for (const wrong of ["", code.slice(1), server.token]) assert.equal((await trade(wrong)).status, 403);
  const answers = await Promise.all([trade(code), trade(code)]);
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 410]);
  assert.equal(await answers.find(({ ok }) => ok).text(), server.token);
  await server.stop();
  assert.match(server.log(), /already used/);
});

test("sessions need the token", async () => {
  await using server = await serve(["--demo"]);
  const status = async (headers, query = "") => (await get(server, `/api/sessions.list${query}`, headers)).status;
  assert.equal(await status({ authorization: `Bearer ${server.token}` }), 200);
  assert.equal(await status({}), 401);
  assert.equal(await status({ authorization: "Bearer " }), 401);
  assert.equal(await status({ authorization: `Bearer ${server.token.slice(0, -1)}` }), 401);
  assert.equal(await status({}, `?token=${server.token}`), 401);
  assert.match(await firstPush(server, server.token), /morning-digest/);
  assert.equal(await firstPush(server, "wrong"), "4401");
});

test("a foreign Host or Origin is refused even with the token", async () => {
  await using server = await serve(["--demo", "--allow-host", "vitals.test"]);
  const status = async (headers) => (await get(server, "/api/sessions.list", { authorization: `Bearer ${server.token}`, ...headers })).status;
  const allowed = [{ host: "localhost:9000" }, { origin: server.origin }, { host: "vitals.test", origin: "https://vitals.test" }];
  for (const headers of allowed) assert.equal(await status(headers), 200, JSON.stringify(headers));
  const refused = [
    { host: `other.test:${server.port}` },
    { host: "localhost.other.test" },
    { origin: "https://other.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const headers of refused) assert.equal(await status(headers), 403, JSON.stringify(headers));
  assert.equal((await get(server, "/", { host: "other.test" })).status, 403);
  assert.match(await firstPush(server, server.token, { origin: "https://other.test" }), /403/);
});

test("the page is precompressed, cacheable and under a strict CSP", async () => {
  await using server = await serve(["--demo"]);
  const wasm = (headers) => get(server, "/runvitals_ui_bg.wasm", headers);
  const plain = await wasm();
  assert.equal(plain.headers["content-type"], "application/wasm");
  assert.ok(zlib.brotliDecompressSync((await wasm({ "accept-encoding": "gzip, br" })).body).equals(plain.body));
  assert.ok(zlib.gunzipSync((await wasm({ "accept-encoding": "gzip, br;q=0" })).body).equals(plain.body));
  assert.equal((await wasm({ "if-none-match": plain.headers.etag })).status, 304);

  const policy = (await get(server, "/")).headers["content-security-policy"];
  assert.match(policy, /default-src 'none'.*connect-src 'self';.*frame-ancestors 'none'/);
  assert.doesNotMatch(policy, /'unsafe-/);
  for (const route of ["/Cargo.toml", "/.built", "/index.html.br"]) assert.equal((await get(server, route)).status, 404, route);
  const types = { "/": "text/html; charset=utf-8", "/start.js": "text/javascript; charset=utf-8", "/icon.svg": "image/svg+xml" };
  for (const [route, type] of Object.entries(types)) assert.equal((await get(server, route)).headers["content-type"], type);
});

test("no secret of the gateway reaches a page, the API or the log", async () => {
  await using gateway = await scriptedGateway([idleRow("a", "done", 1)]);
  await using server = await serve([`${gateway.url}/?token=${SECRET}`], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
  const projection = JSON.stringify(await server.projection());
  const shown = [projection, await firstPush(server, server.token), (await get(server, "/")).body, server.link, server.log()].join();
  assert.match(projection, /agent:main:a/);
  for (const secret of [SECRET, "issued"]) assert.ok(!shown.includes(secret));
});
