// What `runvitals serve` makes of each kind of SOURCE.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import { test } from "node:test";
import { freePort, listen } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { failToServe, serve } from "../support/serve.mjs";

const env = { OPENCLAW_GATEWAY_TOKEN: SECRET };
const ts = 1_790_000_000_000;
const saved = { ts, sessions: [{ key: "a", label: "Café ☕", status: "running", updatedAt: ts - 30_000 }] };

async function projectionOf(args, options) {
  await using server = await serve(args, options);
  return await server.projection();
}

async function assertRefused(args, message, options) {
  const { status, stdout, stderr } = await failToServe(args, options);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
  assert.match(stderr, message);
}

test("a saved listing is judged as of its own time, however it was saved", async () => {
  const clean = await projectionOf([scratchFile(saved)]);
  assert.deepEqual([clean.ts, clean.counts], [ts, { running: 1 }]);
  const windowsText = `\ufeff${JSON.stringify(saved, null, 2).replaceAll("\n", "\r\n")}`;
  for (const content of [windowsText, Buffer.from(windowsText, "utf16le"), { type: "res", ok: true, payload: saved }]) {
    assert.deepEqual(await projectionOf([scratchFile(content)]), clean);
  }
  assert.deepEqual(await projectionOf(["-"], { input: JSON.stringify(saved) }), clean);
  assert.deepEqual((await projectionOf([scratchFile(saved), "--grace", "10s"])).counts, { stale: 1 });
});

test("a file that cannot be read is an error that names the cause, and never the demo", async () => {
  await assertRefused([path.join(scratch(), "gone.json")], /cannot read .*gone\.json: No such file/);
  await assertRefused([scratch()], /no OpenClaw session store/);
  await assertRefused([scratchFile("")], /It is empty/);
  await assertRefused([scratchFile('{"sessions": [\n{"key"')], /ends too early.*line 2/);
  await assertRefused([scratchFile({ name: "other" })], /not a session listing/);
  await assertRefused([scratchFile({ ok: false, error: { message: "no\u001b[2J" } })], /refusal.*no\\u001b\[2J/);

  const huge = scratchFile("");
  fs.truncateSync(huge, 2 ** 32);
  await assertRefused([huge], /limit of 256 MB/);
});

test("a bad option or a taken port is an error", async () => {
  await assertRefused(["--demo", "--grace", "5"], /like 90s/);
  await using first = await serve(["--demo"]);
  await assertRefused(["--demo"], /cannot listen on/, { port: first.port });
});

test("a gateway that fails gives no rows and says why, and never the demo", async (t) => {
  const website = await listen(http.createServer((_, response) => response.end("hello")));
  t.after(website.close);
  const HOME = scratch();
  writeFile(path.join(HOME, ".openclaw/openclaw.json"), { gateway: { port: await freePort() } });

  const down = await projectionOf([], { env: { HOME } });
  assert.deepEqual([down.complete, down.sessions], [false, []]);
  assert.match(down.warnings[0].problem.detail, /refused/);
  const { warnings } = await projectionOf([`http://127.0.0.1:${website.port}`]);
  assert.deepEqual(warnings, [{ code: "source-down", problem: { kind: "not-a-gateway" } }]);
});

test("the device key is private, kept between launches, and never overwritten when damaged", async () => {
  await using gateway = await scriptedGateway();
  const HOME = scratch();
  await projectionOf([gateway.url], { env: { ...env, HOME } });
  assert.equal((await projectionOf([gateway.url], { env: { HOME } })).complete, true);
  const [first, second] = gateway.requests.filter(({ method }) => method === "connect").map(({ params }) => params);
  assert.equal(second.device.id, first.device.id);

  const [file] = fs.globSync(path.join(HOME, ".local/share/runvitals/devices/*"));
  assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  fs.writeFileSync(file, "{");
  await assertRefused([gateway.url], /device key .* damaged/, { env: { ...env, HOME } });
  assert.equal(fs.readFileSync(file, "utf8"), "{");
});

test("wss:// needs a trusted or a pinned certificate before any secret is sent, and carries a proxy's headers", async () => {
  const [keyFile, certFile] = ["key.pem", "cert.pem"].map((name) => path.join(scratch(), name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...request.split(" "), "-config", "/dev/null", "-keyout", keyFile, "-out", certFile], { stdio: "pipe" });
  const [key, cert] = [keyFile, certFile].map((file) => fs.readFileSync(file));
  const server = https.createServer({ key, cert });
  await using gateway = await scriptedGateway([idleRow("a", "done", 1)], { server });
  const url = `wss://127.0.0.1:${gateway.port}`;

  for (const args of [[url], [url, "--tls-fingerprint", "00".repeat(32)]]) {
    assert.equal((await projectionOf(args, { env })).warnings[0].problem.kind, "untrusted-certificate");
  }
  assert.deepEqual(gateway.requests, []);
  const pinned = [url, "--tls-fingerprint", `sha256 Fingerprint=${new X509Certificate(cert).fingerprint256}`];
  assert.deepEqual((await projectionOf(pinned, { env })).counts, { done: 1 });
  assert.deepEqual((await projectionOf([url], { env: { ...env, SSL_CERT_FILE: certFile } })).counts, { done: 1 });

  const HOME = scratch();
  const remote = { url, token: SECRET, tlsFingerprint: new X509Certificate(cert).fingerprint256, edgeAuth: { "X-Edge": "$EDGE" } };
  writeFile(path.join(HOME, ".openclaw/openclaw.json"), { gateway: { mode: "remote", remote } });
  const upgrade = once(server, "upgrade");
  assert.deepEqual((await projectionOf([], { env: { HOME, EDGE: "for the proxy" } })).counts, { done: 1 });
  assert.equal((await upgrade)[0].headers["x-edge"], "for the proxy");
});
