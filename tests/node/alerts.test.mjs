// Alerts from the program that ships, to stand-ins for each service. The rules of what is due are tested in crates/alerts.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { BOT_TOKEN, HOOK_SECRET, metrics, receiver, until, watching } from "../support/alert-receivers.mjs";
import { freePort } from "../support/net.mjs";
import { scratch, scratchFile, writeFile } from "../support/paths.mjs";
import { idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { failToServe, run, serve } from "../support/serve.mjs";

const HOSTILE = "🦞 <!channel> @everyone **bold** [x](http://a.test)\r\nX-Evil: 1";
const failed = (name, extra) => idleRow(name, "failed", 1, { label: name, ...extra });

function tryTargets(alerts, env) {
  const [args, options] = watching(undefined, { alerts }).launch;
  return run(["alerts", "test", ...args], { env: { ...options.env, ...env } });
}

describe("alerts", { concurrency: 3 }, () => {
  test("each target gets a finding as plain text, with a link and no secret, and then its resolution", async () => {
    await using gateway = await scriptedGateway([failed("a", { label: HOSTILE, lastRunError: HOSTILE })]);
    await using hook = await receiver(), slack = await receiver("slack"), discord = await receiver("discord"), telegram = await receiver("telegram");
    await using german = await receiver();
    const output = path.join(scratch(), "$(out) *");
    const command = [process.execPath, "-e", "fs.appendFileSync(process.argv[1], fs.readFileSync(0))", output];
    const lines = () => (fs.existsSync(output) ? fs.readFileSync(output, "utf8").split("\n").slice(0, -1) : []);
    const alerts = [{ ...hook.target, token: "t0ken" }, slack.target, discord.target, telegram.target, { ...german.target, language: "de" }, { type: "command", command, for: "0s" }];
    await using server = await serve(...watching(gateway, { alerts }).launch);
    const haveAll = (count) => [hook, slack, discord, telegram, german].every(({ taken }) => taken.length === count) && lines().length === count;
    await until(() => haveAll(1));

    const [{ json: opened, headers }] = hook.taken;
    const { findings } = await server.projection();
    assert.deepEqual(Object.keys(opened).sort(), ["event", "findings", "link", "text", "title", "version"]);
    assert.deepEqual([opened.version, opened.event, opened.findings, headers.authorization], [1, "opened", findings, "Bearer t0ken"]);
    assert.equal(opened.link, `${server.origin}/?${new URLSearchParams({ finding: findings[0].id })}`);
    assert.equal(opened.title, `home: ${HOSTILE.replace("\r\n", " ")} failed`);
    assert.match(opened.text, /^“🦞 .* X-Evil: 1”\nBegan .+ ago\nNext: Look for the error/m);
    assert.deepEqual(JSON.parse(lines()[0]).findings, findings);
    assert.match(german.titles()[0], /fehlgeschlagen/);

    const [toSlack, toDiscord, toTelegram] = [slack, discord, telegram].map(({ taken }) => taken[0].json);
    assert.ok(toSlack.mrkdwn === false && toSlack.text.includes("&lt;!channel&gt;") && !toSlack.text.includes("<"), toSlack.text);
    assert.deepEqual(toDiscord.allowed_mentions, { parse: [] });
    assert.ok(toDiscord.content.includes(String.raw`\<!channel\> \@everyone \*\*bold\*\* \[x\](http\://a.test)`), toDiscord.content);
    assert.equal(toTelegram.parse_mode, undefined);
    const inCode = toTelegram.entities.map(({ offset, length }) => toTelegram.text.slice(offset, offset + length));
    assert.deepEqual(inCode, Array(2).fill("@everyone **bold** [x](http://a.test)"));
    for (const message of [toSlack.text, toDiscord.content, toTelegram.text]) assert.ok(message.includes(opened.link), message);

    gateway.change(idleRow("a", "done", 0));
    await until(() => haveAll(2));
    assert.deepEqual([hook.taken[1].json.event, hook.taken[1].json.findings], ["resolved", findings]);
  });

  test("a long burst fits each service in one message, after the wait that its rate limit asks for", async (t) => {
    const rows = Array.from({ length: 60 }, (_, nth) => failed(`s${nth}`, { label: "&*🦞".repeat(200), lastRunError: "<".repeat(5000) }));
    await using gateway = await scriptedGateway(rows);
    await using slack = await receiver("slack"), discord = await receiver("discord"), telegram = await receiver("telegram");
    await using dated = await receiver(), small = await receiver();
    const limited = [slack, discord, telegram, dated];
    for (const service of limited) {
      service.answer = ({ at }) => {
        if (service.requests.length > 1) return undefined;
        service.freeAt = service.limitedUntil = Math.ceil(at / 1000) * 1000 + 3000;
        return service === dated ? [503, "", { "retry-after": new Date(service.freeAt).toUTCString() }] : undefined;
      };
    }
    small.answer = ({ json }) => (json.findings.length > 20 ? [413, ""] : undefined);
    t.after((await serve(...watching(gateway, { alerts: [...limited, small].map(({ target }) => target) }).launch)).stop);
    await until(() => [...limited, small].every(({ taken }) => taken.length === 1));
    for (const { requests, freeAt } of limited) {
      assert.equal(requests.length, 2);
      assert.ok(requests[1].at >= freeAt - 5, `${freeAt - requests[1].at} ms early`);
      assert.match(JSON.stringify(requests[1].json), /60 things need attention/);
    }
    assert.equal(dated.taken[0].json.findings.length, 60);
    assert.equal(small.taken[0].json.findings.length + small.taken[0].json.omitted, 60);
  });

  test("a target that keeps failing shows in the metrics, gives away no secret, and takes a new address from its file", async () => {
    await using gateway = await scriptedGateway([failed("a")]);
    await using moved = await receiver(), elsewhere = await receiver(), good = await receiver();
    moved.answer = ({ url }) => [307, { error: `moved from ${url.pathname}` }, { location: elsewhere.target.url }];
    const file = writeFile(path.join(scratch(), "url"), `\ufeff${moved.target.url}\r\n`);
    const alerts = [{ ...moved.target, name: "pager", url: { file } }, good.target];
    const { launch, database } = watching(gateway, { alerts });
    await using server = await serve(...launch);
    await until(async () => (await metrics(server)).includes('runvitals_alert_target_failing{target="pager"} 1'));
    const measured = await metrics(server);
    assert.match(measured, /^runvitals_alerts_queued\{target="pager"\} 1$/m);
    assert.match(measured, /^runvitals_alert_target_failing\{target="webhook"\} 0$/m);
    assert.deepEqual([good.titles(), elsewhere.requests], [["home: a failed"], []]);
    assert.match(server.log(), /pager: not sent. It refused the request. \(HTTP 307\)/);
    const stored = ["", "-wal"].map((suffix) => fs.readFileSync(database + suffix, "latin1"));
    assert.ok(![measured, server.log(), ...stored].join().includes(HOOK_SECRET));

    writeFile(file, elsewhere.target.url);
    await until(async () => (await metrics(server)).includes('runvitals_alert_target_failing{target="pager"} 0'));
    assert.deepEqual(elsewhere.titles(), ["home: a failed"]);
  });

  test("a gateway that goes down stops the heartbeat and is an alert, and its findings stay open", async (t) => {
    const rows = [failed("a")];
    await using gateway = await scriptedGateway(rows);
    await using hook = await receiver(), heart = await receiver();
    t.after((await serve(...watching(gateway, { alerts: [{ ...hook.target, for: "2s" }], heartbeat: { url: heart.target.url, every: "1s" } }).launch)).stop);
    await until(() => hook.taken.length === 1 && heart.taken.length >= 2);
    await gateway.close();
    await until(() => hook.taken.length === 2);
    assert.ok(hook.taken[1].at - heart.taken.at(-1).at > 1500, "the heartbeat went on");

    const beats = heart.taken.length;
    t.after((await scriptedGateway(rows, { port: gateway.port })).close);
    await until(() => hook.taken.length === 3 && heart.taken.length > beats);
    const events = hook.taken.map(({ json }) => [json.event, ...json.findings.map(({ kind }) => kind)].join(" "));
    assert.deepEqual(events, ["opened failed", "opened source-down", "resolved source-down"]);
  });

  test("the demo and a saved file alert nobody", async (t) => {
    await using gateway = await scriptedGateway([failed("a")]);
    await using hook = await receiver(), silent = await receiver();
    const settings = { alerts: [silent.target], heartbeat: { url: silent.target.url } };
    const saved = scratchFile({ ts: Date.now(), sessions: [failed("saved")] });
    const [args, options] = watching(undefined, settings).launch;
    t.after((await serve(["--demo", ...args], options)).stop);
    t.after((await serve(...watching(undefined, { ...settings, sources: [{ name: "file", path: saved }] }).launch)).stop);
    // By the time that a live source has alerted, they would have too.
    t.after((await serve(...watching(gateway, { alerts: [{ ...hook.target, for: "2s" }] }).launch)).stop);
    await until(() => hook.taken.length === 1);
    assert.deepEqual(silent.requests, []);
  });

  test("`alerts test` sends one to each target, and says how each went", async () => {
    await using hook = await receiver(), telegram = await receiver("telegram");
    const good = await tryTargets([{ ...hook.target, url: { env: "HOOK" } }, telegram.target], { HOOK: hook.target.url });
    assert.deepEqual([good.status, good.stdout], [0, "webhook: sent\ntelegram: sent\n"]);
    assert.deepEqual([hook.taken[0].json.test, hook.taken[0].json.findings], [true, []]);

    telegram.limitedUntil = 0;
    const closed = `http://127.0.0.1:${await freePort()}/${HOOK_SECRET}`;
    const exits = [process.execPath, "-e", "process.exit(3)"];
    const bad = await tryTargets([{ ...telegram.target, chatId: "7" }, { type: "slack", url: closed }, { type: "command", command: exits }, { type: "command", command: ["./absent"] }]);
    assert.equal(bad.status, 1);
    const [chat, slack, exited, absent] = bad.stdout.split("\n");
    assert.equal(chat, "telegram: not sent. It refused the request. (HTTP 400: Bad Request: chat not found)");
    assert.match(slack, /^slack: not sent. It cannot be reached. \(Connection refused/);
    assert.equal(exited, "command: not sent. Its command failed. (exit status: 3)");
    assert.match(absent, /^command-2: not sent. Its command failed. \(No such file/);
    assert.doesNotMatch(bad.stdout + bad.stderr, /secret/);
  });

  test("a wrong setting is named, and its value is not", async () => {
    const url = `http://127.0.0.1:${await freePort()}/${HOOK_SECRET}`;
    const cases = [
      [[], /has no alerts/],
      [[{ type: url }], /alerts\[0\]: type: it must be webhook, ntfy, .* or command/],
      [[{ type: "slack" }], /missing field `url`/],
      [[{ type: "slack", url: HOOK_SECRET }], /url: it must be an address/],
      [[{ type: "slack", url, token: BOT_TOKEN }], /takes no `token`/],
      [[{ type: "telegram", url, token: BOT_TOKEN }], /missing field `chatId`/],
      [[{ type: "ntfy", url, token: "a secret" }], /token: it must be ASCII/],
      [[{ type: "webhook", url, name: url }], /name: it cannot hold a slash/],
      [[{ type: "webhook", url, kinds: ["secret"] }], /kinds: it must be agent-degraded, .* or source-down/],
      [[{ type: "webhook", url, language: "secret" }], /language: it must be ar, /],
      [[{ type: "webhook", url, for: "secret" }], /for: write it like 90s/],
      [[{ type: "command", command: "notify secret" }], /command: it must be a list/],
    ];
    for (const [alerts, message] of cases) {
      const { status, stderr } = await tryTargets(alerts);
      assert.equal(status, 2, stderr);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /secret/);
    }
    const [args, options] = watching(undefined, { heartbeat: { url: HOOK_SECRET } }).launch;
    assert.match((await failToServe(["--demo", ...args], options)).stderr, /heartbeat: url: it must be an address/);
  });
});
