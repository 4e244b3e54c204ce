// A real gateway's state directory against its live listing.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { TOKEN } from "../lab/config.mjs";
import { ACP, ORPHAN, SEEDED } from "../lab/seed.mjs";
import { scratchFile } from "../support/paths.mjs";
import { listJson, run } from "../support/serve.mjs";
import { expect, test } from "./fixtures.mjs";

const essentials = ({ sessions }) =>
  Object.fromEntries(sessions.map(({ key, status, agentRuntime }) => [key, [status, agentRuntime?.source === "session-key" && agentRuntime.id]]));

/** Every file's name and content. SQLite's `-shm` is a scratch index that any reader updates. */
function fingerprint(dir) {
  const files = fs.readdirSync(dir, { recursive: true }).filter((name) => fs.lstatSync(path.join(dir, name)).isFile());
  const digest = (name) => createHash("sha256").update(fs.readFileSync(path.join(dir, name))).digest("hex");
  return Object.fromEntries(files.map((name) => [name, name.endsWith("-shm") || digest(name)]));
}

test("the state directory gives the live statuses and ACP runtimes, and is left unchanged", async ({ gateway }) => {
  const env = { OPENCLAW_STATE_DIR: gateway.stateDir };
  const [blocked, finished] = ["agent:main:blocked-on-disk", "agent:main:finished-on-disk"];
  await gateway.send(blocked, "PRIVATE PROMPT [[http:400]]");
  await gateway.send(finished, "PRIVATE PROMPT");
  await expect.poll(async () => [(await gateway.row(blocked))?.status, (await gateway.row(finished))?.status]).toEqual(["failed", "done"]);
  // This has to outwait the audit record, which can come about 15 s after the failure.
  const check = await run(["check", "--fail-on", "blocked", "--search", blocked], { env });
  expect(check.status, check.stdout + check.stderr).toBe(gateway.hasAudit ? 1 : 0);

  const live = await listJson([], { env });
  expect(live.sessions.length).toBeGreaterThan(SEEDED);
  // Without its directory, a release counts its lost deliveries only if it has an audit log.
  const { checks } = await listJson([gateway.url], { env: { OPENCLAW_GATEWAY_TOKEN: TOKEN } });
  expect(checks).toMatchObject({ jobs: "done", channels: "done", agents: "done", deliveries: gateway.hasAudit ? "done" : "not-offered" });
  expect(essentials(live)).toMatchObject({ [ORPHAN]: ["stale", false], [ACP]: ["running", "acpx"] });
  expect(essentials(live)[blocked][0]).toBe(gateway.hasAudit ? "blocked" : "failed");
  expect(essentials(await listJson([gateway.stateDir]))).toEqual(essentials(live));

  for (const source of [[], [gateway.stateDir]]) {
    const { stdout } = await run(["export", ...source], { env });
    expect(stdout).not.toMatch(/PRIVATE PROMPT|lab-token|fake-key/);
    expect(essentials(await listJson([scratchFile(stdout)]))).toEqual(essentials(live));
  }

  await gateway.kill();
  const before = fingerprint(gateway.stateDir);
  const { stdout, stderr } = await run(["list", "--json"], { env });
  expect(stderr).toContain("read from its state directory");
  expect(essentials(JSON.parse(stdout))).toEqual(essentials(live));
  expect(fingerprint(gateway.stateDir)).toEqual(before);
  await gateway.start();
});

test("what OpenClaw's own commands print can be read", async ({ gateway }) => {
  const saved = async (words) => listJson([scratchFile((await gateway.cli(words)).stdout)]);
  const firstPage = await saved("gateway call sessions.list --json");
  expect([firstPage.sessions.length, firstPage.complete]).toEqual([100, false]);

  const fromCli = await saved("sessions --all-agents --limit all --json");
  expect(fromCli.warnings).toEqual(gateway.printsStatuses ? [] : [{ code: "no-statuses" }]);
  expect(essentials(fromCli)[ORPHAN][0]).toBe(gateway.printsStatuses ? "stale" : "idle");
});
