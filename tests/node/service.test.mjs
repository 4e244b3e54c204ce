// `runvitals service` against stand-ins for systemd's programs, and `serve` as a service runs it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { freePort } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { PROGRAM, addLink, run, serve } from "../support/serve.mjs";

const configIn = (HOME, config) => writeFile(path.join(HOME, ".config/runvitals/config.json5"), { version: 1, ...config });

/** A home, and a PATH that has nothing but the stand-ins. They note each call. `failing` is a word that makes them fail. */
function machine({ failing = "nothing", crashes = false, ...variables } = {}) {
  const [HOME, PATH] = [scratch(), scratch()];
  const unitFile = path.join(HOME, ".config/systemd/user/runvitals.service");
  const script = `#!/bin/sh
    echo "\${0##*/} $*" >> "$HOME/calls"
    [ "$2" = ${failing} ] && echo "Failed to connect to bus" >&2 && exit 1
    [ "$2" = status ] || exit 0
    [ -e "${unitFile}" ] || exit 4
    exit ${crashes ? 3 : 0}`;
  for (const name of ["systemctl", "loginctl"]) fs.writeFileSync(path.join(PATH, name), script, { mode: 0o755 });
  return {
    HOME,
    unitFile,
    service: (...args) => run(["service", ...args], { env: { HOME, PATH, ...variables }, cwd: HOME }),
    calls: () => fs.readFileSync(path.join(HOME, "calls"), "utf8").replaceAll(unitFile, "UNIT").trim().split("\n"),
  };
}

/** Resolves once it says where it is. */
async function startService(env) {
  const child = spawn(PROGRAM, ["serve", "--service"], { env, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, exited] = [text(child.stdout), once(child, "close")];
  let log = "";
  await Promise.race([exited, new Promise((resolve) => child.stderr.on("data", (chunk) => /console is at/.test((log += chunk)) && resolve()))]);
  const stop = async (signal) => (child.kill(signal), { ending: await exited, stdout: await stdout, log });
  return { stop, [Symbol.asyncDispose]: stop };
}

describe("the service", { concurrency: true }, () => {
  const skip = process.platform !== "linux" && "the stand-ins are for systemd";

  test("is enabled, set to linger and started, with no secret in its unit, and can be removed", { skip }, async () => {
    const { HOME, unitFile, service, calls } = machine({
      OPENCLAW_GATEWAY_TOKEN: "hunter2",
      OPENCLAW_GATEWAY_URL: "ws://127.0.0.1:1/#token=hunter2",
      OPENCLAW_STATE_DIR: "state 100%",
      UNRELATED: "hunter2",
    });
    const config = writeFile(path.join(HOME, 'a "b" $c %h\\.json5'), { version: 1, metrics: { token: "hunter2".repeat(3) } });
    const installed = await service("install", "--config", path.basename(config));
    assert.equal(installed.status, 0, installed.stderr);
    assert.match(installed.stderr, /does not get OPENCLAW_GATEWAY_TOKEN/);
    const user = (...words) => words.map((word) => `systemctl --user ${word}`);
    const linger = "loginctl --no-ask-password enable-linger";
    assert.deepEqual(calls(), [...user("enable UNIT", "stop runvitals"), linger, ...user("start runvitals", "status runvitals")]);

    const unit = fs.readFileSync(unitFile, "utf8");
    assert.doesNotMatch(unit + installed.stdout + installed.stderr, /hunter2/);
    const lines = [
      String.raw`ExecStart="${fs.realpathSync(PROGRAM)}" "serve" "--service" "--lang" "en" "--config" "${HOME}/a \"b\" $$c %%h\\.json5"`,
      `Environment="OPENCLAW_STATE_DIR=${HOME}/state 100%%"`,
      'Environment="OPENCLAW_GATEWAY_URL=ws://127.0.0.1:1"',
      "Restart=always",
      "WantedBy=default.target",
    ];
    for (const line of lines) assert.ok(unit.split("\n").includes(line), `${line} in ${unit}`);

    assert.equal((await service("status")).status, 0);
    for (let times = 0; times < 2; times++) assert.equal((await service("uninstall")).status, 0);
    assert.deepEqual(calls().slice(-4, -1), user("stop runvitals", "disable UNIT", "daemon-reload"));
    const { status, stdout } = await service("status");
    assert.deepEqual([status, /not installed/.test(stdout), fs.existsSync(unitFile), fs.existsSync(config)], [1, true, false, true]);
  });

  test("says what keeps it from running", { skip }, async () => {
    const needsVariable = machine({ MINE: "hunter2" });
    configIn(needsVariable.HOME, { sources: [{ name: "a", url: "ws://127.0.0.1:1", token: { env: "MINE" } }] });
    const cases = [
      [machine({ failing: "enable-linger" }).service("install"), 0, /only while you are logged in.*enable-linger/],
      [machine({ failing: "enable" }).service("install"), 2, /Failed to connect to bus/],
      [machine({ crashes: true }).service("install"), 1, /not running.*journalctl --user -u runvitals/s],
      [needsVariable.service("install"), 2, /no secrets from this shell.*variable is not set/],
      [run(["service", "install"], { env: { PATH: scratch() } }), 2, /needs systemd or launchd/],
    ];
    for (const [running, expectedStatus, expected] of cases) {
      const { status, stdout, stderr } = await running;
      assert.match(stdout + stderr, expected);
      assert.equal(status, expectedStatus, stderr);
    }
    assert.ok(!fs.existsSync(needsVariable.unitFile));
  });

  for (const signal of ["SIGTERM", "SIGINT"]) {
    test(`reads the default config, logs no token, and stops cleanly on ${signal}`, async () => {
      await using gateway = await scriptedGateway([idleRow("a", "done", 1)]);
      const [env, port] = [{ HOME: scratch() }, await freePort()];
      configIn(env.HOME, { sources: [{ name: "mine", url: gateway.url, token: SECRET }], serve: { port, allowHost: ["vitals.test"] } });
      await using service = await startService(env);
      const get = async (route, headers) => (await once(http.get(`http://127.0.0.1:${port}${route}`, { headers }), "response"))[0];
      const health = await get("/healthz", { host: "any.test" });
      assert.deepEqual([health.statusCode, await text(health)], [200, "ok\n"]);
      const { token } = await addLink(env, "ann");
      assert.match(await text(await get("/api/sessions.list", { host: "vitals.test", authorization: `Bearer ${token}` })), /agent:main:a/);

      const second = await run(["serve", "--service"], { env });
      assert.deepEqual([second.status, /cannot listen on/.test(second.stderr)], [2, true]);
      const { ending, stdout, log } = await service.stop(signal);
      assert.deepEqual([ending, stdout], [[0, null], ""]);
      assert.match(log, /^\d{4}-\S+ +INFO Watching mine\..*has stopped\.\n$/s);
      assert.doesNotMatch(log, /token=|[0-9a-f]{48}/);
    });
  }

  test("never shows the demo unasked, and names a fault in the serve key", async () => {
    const refusal = async (...args) => (await run(["serve", "--service", ...args])).stderr;
    assert.match(await refusal(), /no OpenClaw was found/);
    const faults = [[{ port: "80" }, /port: it must be/], [{ url: "https://a.test/#token=hunter2" }, /url: it must be an address/], [{ prot: 1 }, /prot/]];
    for (const [settings, expected] of faults) {
      const said = await refusal("--demo", "--config", scratchFile({ version: 1, serve: settings }));
      assert.match(said, expected);
      assert.doesNotMatch(said, /hunter2/);
    }
  });

  test("closes a connection that is silent, idle after a request, or stuck in one", { timeout: 60_000 }, async () => {
    await using server = await serve(["--demo"]);
    const host = "HTTP/1.1\r\nHost: localhost\r\n";
    const openings = ["", `GET / ${host}`, `GET /healthz ${host}\r\n`, `POST /api/token ${host}Content-Length: 9\r\n\r\nhalf`];
    const heardUntilClosed = (opening) => {
      const socket = net.connect(server.port, "127.0.0.1");
      socket.write(opening);
      return text(socket);
    };
    const heard = await Promise.all(openings.map(heardUntilClosed));
    assert.deepEqual(heard.map((it) => it.split(" ")[1]), [undefined, undefined, "200", "408"]);
  });
});
