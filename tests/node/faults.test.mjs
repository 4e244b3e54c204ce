// The faults of `runvitals serve` that need real sockets. The rest are simulated in crates/gateway.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { suite, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { faultyLink } from "../support/faulty-link.mjs";
import { onUpdate } from "../support/live.mjs";
import { SECRET, idleRow, scriptedGateway } from "../support/scripted-gateway.mjs";
import { serve } from "../support/serve.mjs";

const watching = ({ url }) => serve([url], { env: { OPENCLAW_GATEWAY_TOKEN: SECRET } });
const healthy = () => idleRow("healthy", "running", 60, { hasActiveRun: true });

async function until(holds) {
  const deadline = Date.now() + 30_000;
  while (!holds()) {
    assert.ok(Date.now() < deadline, `never came true: ${holds}`);
    await sleep(25);
  }
}

/** Takes the server's updates as a page does. */
async function openTab(server) {
  const socket = new WebSocket(`${server.origin}/api/live`);
  const tab = { socket, sessions: new Map(), statuses: new Set(), row: (name) => tab.sessions.get(`agent:main:${name}`) };
  socket.on("error", () => {});
  onUpdate(socket, (data) => {
    const { link, sessions: { sessions: changes } } = JSON.parse(data).report.sources[0];
    Object.assign(tab, { isLive: link === "live", problem: link.down?.problem.kind, changed: changes.length });
    for (const { set, remove } of changes) {
      if (remove) tab.sessions.delete(remove);
      if (!set) continue;
      tab.sessions.set(set.row.key, set.row);
      tab.statuses.add(set.verdict.status);
    }
  });
  await once(socket, "open");
  socket.send(server.token);
  socket.send("rows");
  await until(() => tab.isLive);
  return tab;
}

/** Of our child process that watches `url`. */
function residentMb({ url }) {
  const read = (pid, name) => fs.readFileSync(`/proc/${pid}/${name}`, "utf8");
  const children = read(process.pid, `task/${process.pid}/children`).trim().split(" ");
  const pid = children.find((child) => read(child, "cmdline").split("\0").includes(url));
  return /VmRSS:\s+(\d+)/.exec(read(pid, "status"))[1] / 1024;
}

suite("faults", { concurrency: true }, () => {
  const outages = [
    ["goes silent with its socket open", "unresponsive", (link) => (link.isSilent = true)],
    ["sends a frame of 33 MiB", "connection-lost", (link) => link.inject("x".repeat(33 << 20))],
    ["sends text that is not UTF-8", "connection-lost", (link) => link.inject(Buffer.from([0xff]), { binary: false })],
  ];
  for (const [fault, problem, cause] of outages) {
    test(`a gateway that ${fault} freezes the verdicts until one reconnect`, async () => {
      await using gateway = await scriptedGateway([healthy()]);
      await using link = await faultyLink(gateway);
      await using server = await watching(link);
      const tab = await openTab(server);
      cause(link);
      await until(() => tab.problem);
      link.isSilent = false;
      assert.deepEqual([tab.problem, tab.sessions.size], [problem, 1]);
      await until(() => tab.isLive);
      assert.deepEqual([[...tab.statuses], link.opened], [["running"], 2]);
    });
  }

  test("malformed frames cost one listing, which finds what they may have hidden", async () => {
    await using gateway = await scriptedGateway([healthy(), idleRow("gone", "running", 0)]);
    await using link = await faultyLink(gateway);
    await using server = await watching(link);
    const tab = await openTab(server);
    const callsBefore = gateway.requests.length;
    gateway.rows.delete("agent:main:gone");
    const frames = ["", "{", "[".repeat(100_000), '{"id":7}', '{"event":"agent","payload":3}', Buffer.from([1, 2])];
    for (let round = 0; round < 50; round++) frames.forEach((frame) => link.inject(frame));
    await until(() => !tab.row("gone"));
    assert.deepEqual([[...tab.statuses], link.opened, gateway.requests.length - callsBefore], [["running"], 1, 1]);
  });

  test("20 tabs cost the gateway the calls of 1, and each gets a change as one row", async () => {
    async function callsWith(count) {
      await using gateway = await scriptedGateway([healthy(), idleRow("job", "done", 5)]);
      await using server = await watching(gateway);
      const tabs = await Promise.all(Array.from({ length: count }, () => openTab(server)));
      gateway.change(idleRow("job", "done", 0, { label: "changed" }));
      await until(() => tabs.every((tab) => tab.row("job").label));
      assert.ok(tabs.every((tab) => tab.changed <= 1));
      // Past the second look at the row, and short of the first poll.
      await sleep(4000);
      return gateway.requests.map(({ method }) => method);
    }
    const [one, twenty] = await Promise.all([callsWith(1), callsWith(20)]);
    assert.deepEqual(twenty, one);
  });

  const skip = process.platform !== "linux" && "it reads memory from /proc";
  test("a tab that stops reading holds up no other, takes no memory, and catches up", { skip }, async () => {
    await using gateway = await scriptedGateway([healthy()]);
    await using server = await watching(gateway);
    const [stalled, reading] = [await openTab(server), await openTab(server)];
    stalled.socket.pause();
    const resident = [];
    // 2 MB a round, in fields that are each within the limit.
    const names = Array.from({ length: 8 }, (_, nth) => `job-${nth}`);
    const shows = (tab, label) => names.every((name) => tab.row(name)?.label === label);
    for (let round = 0; round < 30; round++) {
      const label = String(round).padEnd(250_000, ".");
      names.forEach((name) => gateway.change(idleRow(name, "done", 0, { label })));
      await until(() => shows(reading, label));
      resident.push(residentMb(gateway));
    }
    // A queue would have grown by 40 MB since the socket's buffers filled.
    assert.ok(Math.min(...resident.slice(-3)) - Math.max(...resident.slice(0, 10)) < 12, String(resident));

    let backlog = 0;
    stalled.socket.on("message", (data) => (backlog += data.length)).resume();
    const isDropped = () => stalled.socket.readyState === WebSocket.CLOSED;
    await until(() => shows(stalled, reading.row(names[0]).label) || isDropped());
    assert.ok(backlog < 40e6, `${backlog} bytes of updates were kept for it`);
  });
});
