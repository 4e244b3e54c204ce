// No alert is lost or repeated when `serve` is killed, or when two run on one data directory.
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { metrics, receiver, until, watching } from "../support/alert-receivers.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const failed = (name) => idleRow(name, "failed", 1, { label: name });
const told = (hook) => hook.taken.flatMap(({ json }) => json.findings.map(({ subject }) => `${json.event} ${subject.label}`));

async function kill(server) {
  process.kill(server.pid, "SIGKILL");
  await server.stop();
}

describe("alerts across processes", { concurrency: true }, () => {
  test("SIGKILL at many points loses no alert, repeats only one in flight, and leaves the database whole", async (t) => {
    await using gateway = await scriptedGateway();
    await using hook = await receiver();
    const { launch, database } = watching(gateway, { alerts: [hook.target] });
    const nextRequest = (reply) => new Promise((resolve) => (hook.answer = () => (resolve(), reply)));
    const names = [];
    async function allSent(server) {
      hook.answer = () => undefined;
      await until(() => names.every((name) => told(hook).includes(`opened ${name}`)));
      await until(async () => /^runvitals_alerts_queued.* 0$/m.test(await metrics(server)));
    }
    const points = [
      { name: "while it starts", reach: () => sleep(0) },
      { name: "while it connects", reach: () => until(() => gateway.connections() > 0) },
      { name: "while a finding waits", reach: (server) => server.projection().then(() => sleep(500)) },
      { name: "before a refusal is read", reach: () => nextRequest([503, ""]) },
      { name: "between two tries", reach: () => nextRequest([503, ""]).then(() => sleep(100)) },
      { name: "with a message in flight", reach: () => nextRequest(undefined), mayRepeat: true },
      ...[1, 3, 8].map((ms) => ({ name: `${ms} ms after an answer`, reach: () => nextRequest(undefined).then(() => sleep(ms)), mayRepeat: true })),
      { name: "once all is sent", reach: allSent },
    ];
    const inFlight = [];
    for (const { name, reach, mayRepeat } of [...points, ...points]) {
      names.push(`s${names.length}`);
      gateway.change(failed(names.at(-1)));
      hook.answer = () => [503, ""];
      await using server = await serve(...launch);
      await reach(server);
      await kill(server);
      if (mayRepeat) inFlight.push(...hook.taken.at(-1).json.findings.map(({ subject }) => `opened ${subject.label}`));
      if (hook.requests.length === 0) continue;
      using file = new DatabaseSync(database, { readOnly: true });
      assert.equal(file.prepare("PRAGMA integrity_check").get().integrity_check, "ok", name);
    }

    // They end while nothing watches.
    hook.answer = () => undefined;
    for (const name of names) gateway.change(idleRow(name, "done", 0));
    t.after((await serve(...launch)).stop);
    await until(() => told(hook).filter((it) => it.startsWith("resolved")).length === names.length);
    const count = (all, line) => all.filter((it) => it === line).length;
    for (const line of names.map((name) => `opened ${name}`)) {
      assert.ok(count(told(hook), line) >= 1 && count(told(hook), line) <= 1 + count(inFlight, line), `${line}: ${told(hook)}`);
    }
    t.diagnostic(`${names.length} kills, ${told(hook).length - 2 * names.length} findings repeated`);
  });

  test("of two on one data directory one sends, the other takes over, and each alerts for a source of its own", async (t) => {
    await using shared = await scriptedGateway([failed("first")]), own = await scriptedGateway([failed("own")]);
    await using hook = await receiver();
    const { launch, HOME } = watching(shared, { alerts: [hook.target] });
    await using first = await serve(...launch);
    await until(() => hook.taken.length === 1);
    const sources = Object.entries({ renamed: shared, own }).map(([name, { url }]) => ({ name, url, token: SECRET }));
    t.after((await serve(...watching(undefined, { sources, alerts: [{ ...hook.target, name: "other" }] }, HOME).launch)).stop);
    await until(() => hook.taken.length === 2);
    shared.change(failed("both"));
    await until(() => first.log().match(/ sent/g)?.length === 2);

    await first.stop();
    shared.change(idleRow("first", "done", 0));
    await until(() => hook.taken.length >= 4);
    shared.change(failed("last"));
    await until(() => told(hook).includes("opened last"));
    assert.deepEqual(told(hook), ["opened first", "opened own", "opened both", "resolved first", "opened last"]);
  });
});
