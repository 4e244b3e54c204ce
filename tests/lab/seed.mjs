// Writes a JSON session store. Start-up recovery re-runs ordinary `running` rows, but not `cron:` and `acp:` ones.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { writeFile } from "../support/paths.mjs";

export const ORPHAN = "agent:main:cron:nightly-digest";
export const ACP = "agent:main:acp:with-metadata";
export const ACP_BRIDGE = "agent:main:acp:bridge";
/** One for each console that clears one. */
export const spareOrphan = (mode) => `agent:main:cron:spare-${mode}`;
const FINISHED = 210;
export const SEEDED = FINISHED + 5;

export function seed(stateDir, total = SEEDED) {
  const dir = path.join(stateDir, "agents/main/sessions");
  const store = {};
  function add(key, status, minutesAgo, extra) {
    const sessionId = randomUUID();
    const updatedAt = Date.now() - minutesAgo * 60_000;
    store[key] = { sessionId, updatedAt, status, startedAt: updatedAt - 5000, ...(status !== "running" && { endedAt: updatedAt }), ...extra };
    const header = { type: "session", version: 3, id: sessionId, timestamp: new Date(updatedAt).toISOString(), cwd: "." };
    writeFile(path.join(dir, `${sessionId}.jsonl`), `${JSON.stringify(header)}\n`);
  }
  add(ORPHAN, "running", 19 * 60, { label: "Nightly digest" });
  for (const mode of ["served", "direct"]) add(spareOrphan(mode), "running", 20 * 60);
  const acp = { backend: "acpx", agent: "copilot", runtimeSessionName: "lab", mode: "persistent", state: "running", lastActivityAt: Date.now() };
  add(ACP, "running", 20, { acp });
  add(ACP_BRIDGE, "running", 20);
  for (let index = 0; index + SEEDED - FINISHED < total; index++) {
    // A recent failure would be a finding, and go above the rows that a test looks for.
    const [status, minutesAgo] = index % 8 === 3 ? ["failed", 25 * 60] : ["done", 30];
    add(`agent:main:task-${index}`, status, minutesAgo + index, { label: `Task ${index}` });
  }
  writeFile(path.join(dir, "sessions.json"), store);
}
