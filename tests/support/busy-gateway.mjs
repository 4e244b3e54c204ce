// A scripted gateway that has something of everything, and takes actions. None of its own text has a Latin letter.
import { idleRow, scriptedGateway } from "./scripted-gateway.mjs";

export const [ORPHAN, BLOCKED, APPROVING, ASKING, CHILD] = ["cron:1", "2", "3", "4", "subagent:5"].map((name) => `agent:main:${name}`);

export async function busyGateway() {
  const row = (name, status, minutesAgo, extra) =>
    idleRow(name, status, minutesAgo, { sessionId: `0-${minutesAgo}`, startedAt: Date.now() - (minutesAgo + 1) * 60_000, archived: false, ...extra });
  const live = { hasActiveRun: true, activeRunIds: ["1"] };
  const gateway = await scriptedGateway([
    row("cron:1", "running", 600, { label: "№ 1", childSessions: [CHILD], agentRuntime: { id: "7" }, model: "8" }),
    row("2", "blocked", 9, { lastRunError: "400" }),
    row("3", "running", 1, live),
    row("4", "running", 2, live),
    row("subagent:5", "done", 90, { spawnedBy: ORPHAN }),
    ...Array.from({ length: 5 }, (_, run) => row(`cron:6:run:${run}`, "running", 700 + run)),
  ]);
  const times = { createdAtMs: Date.now(), expiresAtMs: Date.now() + 20.5 * 60_000 };
  const approvals = [{ id: "a1", request: { command: "1 + 1", cwd: "/", sessionKey: APPROVING }, ...times }];
  const question = { questionId: "q", question: "2 + 2?", options: [{ label: "4" }, { label: "5" }], isOther: true };
  const questions = [{ id: "q1", sessionKey: ASKING, status: "pending", questions: [question], ...times }];
  const clear = ({ key }) => (gateway.change({ ...gateway.rows.get(key), status: undefined, startedAt: undefined }), {});
  Object.assign(gateway.methods, {
    "exec.approval.list": () => approvals,
    "exec.approval.resolve": () => (approvals.pop(), {}),
    "question.list": () => ({ questions }),
    "question.resolve": () => (questions.pop(), {}),
    "sessions.preview": () => ({ previews: [{ items: [{ role: "user", text: "1?" }, { role: "assistant", text: "<2>" }] }] }),
    "sessions.reset": clear,
    "sessions.delete": ({ key }) => (gateway.rows.delete(key), {}),
    "sessions.patch": () => ({}),
    "sessions.abort": () => ({}),
    "chat.send": () => ({}),
  });
  return gateway;
}
