// Named links, browsers that stay signed in, and what each role may do.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import WebSocket from "ws";
import { BLOCKED, ORPHAN, busyGateway } from "../support/busy-gateway.mjs";
import { onUpdate } from "../support/live.mjs";
import { scratch, writeFile } from "../support/paths.mjs";
import { SECRET } from "../support/scripted-gateway.mjs";
import { addLink, run, serve } from "../support/serve.mjs";

const home = () => ({ HOME: scratch() });
const listFile = ({ HOME }) => path.join(HOME, ".local/share/runvitals/access/links.json");
const access = (env, ...args) => run(["access", ...args], { env });
const holders = async (env) => JSON.parse((await access(env, "list", "--json")).stdout);

function ask(server, token, route, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = typeof body === "object" ? JSON.stringify(body) : body;
  return fetch(`${server.origin}/api/${route}`, { method: body === undefined ? "GET" : "POST", headers, body: sent });
}
const statuses = (server, tokens) => Promise.all(tokens.map(async (token) => (await ask(server, token, "sessions.list")).status));
const signIn = async (server, token, held = "") => (await ask(server, token, "sign-in", held)).text();

/** A page's socket, once all that it has heard matches `wanted`. */
async function listen(server, token, wanted = /./) {
  const socket = new WebSocket(`${server.origin}/api/live`).on("open", () => socket.send(token));
  const closed = once(socket, "close").then(([code]) => code);
  let heard = "";
  await Promise.race([closed, new Promise((resolve) => onUpdate(socket, (text) => wanted.test((heard += text)) && resolve()))]);
  return { heard, closed };
}

test("a browser's token outlasts the launch, and only hashes are stored, privately", async () => {
  const env = home();
  await using first = await serve(["--demo"], { env });
  const link = await addLink(env, "ann");
  const browsers = [await signIn(first, first.token), await signIn(first, link.token)];
  assert.equal(await signIn(first, first.token, browsers[0]), browsers[0]);
  assert.equal(await signIn(first, browsers[1]), browsers[1]);
  assert.deepEqual((await holders(env)).map((it) => [it.name, it.role, it.browsers]), [["owner", "operator", 1], ["ann", "viewer", 1]]);
  assert.match((await access(env, "list")).stdout, /^Name +Role +Browsers +Added\nowner +operator +1\nann +viewer +1 +\S/);
  await first.stop();

  await using second = await serve(["--demo"], { env });
  assert.deepEqual(await statuses(second, [first.token, link.token, ...browsers]), [401, 200, 200, 200]);
  const dir = path.dirname(listFile(env));
  const files = fs.readdirSync(dir).map((name) => path.join(dir, name));
  const stored = files.map((file) => fs.readFileSync(file, "utf8")).join();
  for (const token of [first.token, second.token, link.token, ...browsers]) assert.ok(!stored.includes(token));
  for (const file of [dir, ...files]) assert.equal(fs.statSync(file).mode & 0o077, 0, file);
  assert.deepEqual(await statuses(second, stored.match(/[0-9a-f]{64}/g)), [401, 401, 401]);

  await ask(second, browsers[1], "sign-out", "");
  assert.deepEqual(await statuses(second, [link.token, ...browsers]), [200, 200, 401]);
});

test("revoking stops a link, its browsers and their open sockets in every serve, and nobody else", async () => {
  const env = home();
  await using first = await serve(["--demo"], { env });
  await using second = await serve(["--demo"], { env });
  const [ann, bob] = [await addLink(env, "Ann"), await addLink(env, "bob")];
  const [anns, owners] = [await signIn(first, ann.token), await signIn(first, first.token)];
  const sockets = [await listen(first, ann.token), await listen(second, anns)];
  assert.ok(sockets.every(({ heard }) => heard));

  assert.equal((await access(env, "revoke", "ann")).status, 0);
  assert.deepEqual(await statuses(second, [ann.token, anns, bob.token, owners]), [401, 401, 200, 200]);
  assert.deepEqual(await Promise.all(sockets.map(({ closed }) => closed)), [4401, 4401]);
  await addLink(env, "Ann", "--role", "operator");
  assert.deepEqual(await statuses(first, [ann.token, anns]), [401, 401]);

  await access(env, "revoke", "owner");
  assert.deepEqual(await statuses(first, [first.token, owners, bob.token]), [401, 401, 200]);
  await using third = await serve(["--demo"], { env });
  assert.deepEqual(await statuses(third, [third.token]), [200]);
});

test("commands and servers that write at once lose nothing", async () => {
  const env = home();
  await using first = await serve(["--demo"], { env });
  await using second = await serve(["--demo"], { env });
  const signInSlowly = async (server) => {
    const tokens = [];
    while (tokens.length < 20) tokens.push(await signIn(server, server.token));
    return tokens;
  };
  const adding = Array.from({ length: 8 }, async (_, nth) => (await addLink(env, `n${nth}`)).token);
  const tokens = (await Promise.all([...adding, signInSlowly(first), signInSlowly(second)])).flat();
  assert.deepEqual(await statuses(first, tokens), Array(48).fill(200));
});

test("a viewer gets no text and changes nothing, and an operator acts only if actions are allowed", async () => {
  await using gateway = await busyGateway();
  const env = { ...home(), OPENCLAW_GATEWAY_TOKEN: SECRET };
  const [viewer, operator] = [await addLink(env, "vi"), await addLink(env, "op", "--role", "operator")];
  await using acting = await serve([gateway.url, "--allow-actions"], { env });
  await using watching = await serve([gateway.url], { env });
  await Promise.all([acting.projection(), watching.projection()]);

  const bothRequests = /^(?=.*"a1")(?=.*"q1")/s;
  const asked = /1 \+ 1|2 \+ 2/g;
  assert.equal(new Set((await listen(acting, operator.token, bothRequests)).heard.match(asked)).size, 2);
  const { heard } = await listen(acting, viewer.token, bothRequests);
  assert.match(heard, /"isViewer":true/);
  assert.doesNotMatch(heard, asked);
  assert.doesNotMatch(heard, /"(messages|reset|approve)"/);

  const { sessionId, startedAt } = gateway.rows.get(ORPHAN);
  const reset = { action: "reset", target: ORPHAN, sessionId, startedAt };
  const messages = { action: "messages", target: BLOCKED };
  const ending = async (server, { token }, command) => (await (await ask(server, token, "command", command)).json()).ending;
  for (const command of [messages, reset, { action: "approve", target: "a1" }, { action: "send", target: BLOCKED, message: "x" }]) {
    assert.equal(await ending(acting, viewer, command), "not-allowed", command.action);
  }
  assert.equal(await ending(watching, operator, reset), "not-allowed");
  assert.deepEqual(["sessions.preview", "sessions.reset", "exec.approval.resolve", "chat.send"].flatMap(gateway.callsTo), []);

  const pruning = async ({ token }) => [
    (await (await ask(acting, token, "storage")).json()).allowsActions,
    (await ask(acting, token, "storage/apply", { planId: "gone" })).status,
  ];
  assert.deepEqual([await pruning(viewer), await pruning(operator)], [[false, 403], [true, 409]]);
  assert.deepEqual([await ending(watching, operator, messages), await ending(acting, operator, reset)], ["done", "done"]);
  await acting.stop();
  assert.deepEqual(acting.log().match(/^.* ran .*$/gm), [`op ran reset on ${ORPHAN}: done`]);
});

test("a link leads to the running serve, else to the config's address", async () => {
  const env = home();
  const address = async (...args) => (await addLink(env, ...args)).link.split("#")[0];
  const server = await serve(["--demo"], { env });
  assert.equal(await address("a"), `${server.origin}/`);
  await server.stop();
  assert.equal(await address("b"), "http://127.0.0.1:8484/");
  writeFile(path.join(env.HOME, ".config/runvitals/config.json5"), { version: 1, serve: { url: "https://vitals.test/ops" } });
  assert.equal(await address("c"), "https://vitals.test/ops/");
  assert.equal(await address("d", "--url", "http://other.test:81"), "http://other.test:81/");
  assert.match((await access(env, "add", "e", "--qr")).stderr, /█▀▀▀▀▀█/);
});

test("a bad name or address is refused, and no error repeats a link", async () => {
  const env = home();
  const { link, token } = await addLink(env, "ann");
  const cases = [
    [["add", "ANN"], /is taken/],
    [["add", "owner"], /is taken/],
    [["add", " "], /1 to 40/],
    [["add", "a\u001b[2J"], /invisible/],
    [["add", link], /1 to 40/],
    [["add", "b", "--url", link], /an address such as/],
    [["revoke", link], /no link has that name/],
  ];
  for (const [args, expected] of cases) {
    const { status, stdout, stderr } = await access(env, ...args);
    assert.deepEqual([status, stdout, stderr.includes(token)], [2, "", false]);
    assert.match(stderr, expected);
  }
  assert.equal((await holders(env)).length, 2);
});

test("a list that is damaged or newer is kept, lets in only the printed link, and signs nobody out", async () => {
  const env = home();
  const { token } = await addLink(env, "ann");
  const whole = fs.readFileSync(listFile(env), "utf8");
  await using server = await serve(["--demo"], { env });
  for (const [broken, expected] of [[whole.slice(0, 40), /cannot read .*links\.json/], ['{"version":2}', /newer runvitals/]]) {
    fs.writeFileSync(listFile(env), broken);
    assert.deepEqual(await statuses(server, [server.token, token]), [200, 503]);
    assert.equal(await (await listen(server, token)).closed, 1013);
    assert.equal((await ask(server, server.token, "sign-in", "")).status, 507);
    assert.match((await access(env, "add", "bob")).stderr, expected);
    assert.equal(fs.readFileSync(listFile(env), "utf8"), broken);
  }
  fs.writeFileSync(listFile(env), `\uFEFF${whole}\r\n`);
  assert.deepEqual(await statuses(server, [token]), [200]);
  assert.match(server.log(), /cannot read .*links\.json/);
});
