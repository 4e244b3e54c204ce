// A gateway with a past, and a home in which runvitals records it.
import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "./paths.mjs";
import { SECRET, idleRow, job, scriptedGateway } from "./scripted-gateway.mjs";
import { run } from "./serve.mjs";

export const HOUR = 3_600_000;
export const OVERNIGHT = "agent:main:overnight";
export const SUMMARY = "what the job wrote";

export function home(token = SECRET) {
  const env = { HOME: scratch(), OPENCLAW_GATEWAY_TOKEN: token };
  const file = path.join(env.HOME, ".local/share/runvitals/history.sqlite");
  /** What `runvitals history --json` prints, once `holds` is true of it. */
  async function recorded(holds = () => true) {
    for (const began = Date.now(); ; await sleep(100)) {
      const { stdout, stderr } = await run(["history", "--json"], { env });
      if (stdout && holds(JSON.parse(stdout))) return JSON.parse(stdout);
      assert.ok(Date.now() - began < 45_000, `it was never recorded: ${stdout}${stderr}`);
    }
  }
  return { env, file, recorded };
}

export function audit(gateway, sessionKey, runId, status, endedAt) {
  const record = { kind: "agent_run", agentId: "main", sessionKey, runId };
  gateway.audit.push({ ...record, status: "started", occurredAt: endedAt - 2000 }, { ...record, status, occurredAt: endedAt });
}

export const endedRow = (name, status, lastRunId, endedAt, extra) =>
  idleRow(name, status, 0, { lastRunId, startedAt: endedAt - 1900, endedAt, updatedAt: endedAt, ...extra });

/** Five runs: a blocked one that a good one has hidden, and three of a job, of which two failed. */
export async function gatewayWithPast() {
  const now = Date.now();
  const gateway = await scriptedGateway([endedRow("overnight", "done", "good", now - HOUR, { label: "Night shift" })]);
  gateway.offerDiagnostics();
  gateway.offerServices({ jobs: [job("j1", "Invoice export", { lastRunAtMs: now - 3 * HOUR - 2500 })] });
  const entries = [[3, "ok"], [5, "error"], [50, "error"]].map(([hours, status]) => {
    const [ts, sessionKey] = [now - hours * HOUR, `agent:main:cron:j1:run:${hours}`];
    audit(gateway, sessionKey, `job-${hours}`, status === "ok" ? "succeeded" : "failed", ts - 100);
    const error = status === "ok" ? undefined : "<b>exit</b> 1 \u001b[2J";
    return { ts, jobId: "j1", jobName: "Invoice export", status, error, summary: SUMMARY, runAtMs: ts - 2500, durationMs: 2500, sessionKey };
  });
  gateway.methods["cron.runs"] = ({ offset = 0 }) => ({ entries: entries.slice(offset, offset + 2), hasMore: offset + 2 < entries.length });
  audit(gateway, OVERNIGHT, "bad", "blocked", now - 6 * HOUR);
  audit(gateway, OVERNIGHT, "good", "succeeded", now - HOUR);
  return gateway;
}
