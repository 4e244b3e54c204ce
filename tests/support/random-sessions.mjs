// Seeded rows that cover every rule, with the odd values that real files hold.

export function randomSessions(seed, count, now) {
  let state = seed;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = (...choices) => choices[below(choices.length)];
  const time = () => pick(undefined, null, now - below(900_000), now - below(900_000) - 0.5, now - below(2e8), now + below(400_000));
  const flag = () => pick(undefined, null, false, false, true);
  const key = (index) => `agent:${["main", "Ops"][index % 2]}:${["chat", "cron", "acp", "subagent", "télé☕"][index % 5]}:${index}`;

  return Array.from({ length: count }, (_, index) => ({
    key: key(index),
    sessionId: `s${index}`,
    status: pick(undefined, "running", "running", "running", "failed", "done", "killed", "timeout", "queued", "interrupted", "blocked", "stale", "new-word"),
    updatedAt: index % 97 === 5 ? "yesterday" : time(),
    startedAt: time(),
    endedAt: time(),
    hasActiveRun: flag(),
    activeRunIds: pick(undefined, [], [], ["run"]),
    abortedLastRun: flag(),
    hasActiveSubagentRun: flag(),
    childSessions: pick(undefined, [key(below(count))]),
    lastRunError: pick(undefined, "Tool crashed", "Agent run blocked before producing a usable result."),
    label: pick(undefined, 7, "Plain", "日本語 \u009b\u202e \"quoted\"", "cut \ud83d"),
    acp: pick(undefined, {}, { backend: "mine" }),
    goal: pick(undefined, undefined, { status: "blocked", lastStatusNote: "Note" }),
    agentStatus: pick(undefined, undefined, { attention: "hand", expiresAt: time() }),
    archived: pick(undefined, undefined, undefined, false, true),
    somethingNew: { nested: [index] },
  }));
}
