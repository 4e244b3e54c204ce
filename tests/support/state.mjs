// A state directory in the shape of OpenClaw 2026.9.6, with only the columns that we read.
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";

export const entry = (status, minutesAgo, extra) => ({ sessionId: "s", status, updatedAt: Date.now() - minutesAgo * 60_000, ...extra });

/** While it is open, its writes are only in the log. */
export function agentDatabase(stateDir, store = {}) {
  const file = path.join(stateDir, "agents/main/agent/openclaw-agent.sqlite");
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const database = new DatabaseSync(file);
  database.exec(`PRAGMA journal_mode = wal; PRAGMA user_version = 23;
    CREATE TABLE session_nodes (session_key TEXT PRIMARY KEY, entry_json TEXT, entry_valid INTEGER);
    CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, created_at INTEGER, PRIMARY KEY (session_id, seq));`);
  const insert = database.prepare("REPLACE INTO session_nodes VALUES (?, ?, 1)");
  function put(entries) {
    database.exec("BEGIN");
    for (const [key, value] of Object.entries(entries)) insert.run(key, JSON.stringify(value));
    database.exec("COMMIT");
  }
  put(store);
  return { file, put, exec: (sql) => database.exec(sql), close: () => database.close() };
}

/** The shared database of a gateway that booted `minutesAgo`. While it is open, this process stands for that gateway. */
export function sharedDatabase(stateDir, minutesAgo) {
  fs.mkdirSync(path.join(stateDir, "state"), { recursive: true });
  const database = new DatabaseSync(path.join(stateDir, "state/openclaw.sqlite"));
  database.exec(`PRAGMA journal_mode = wal;
    CREATE TABLE gateway_boot_lifecycle (pid INTEGER, started_at_ms INTEGER, completed_at_ms INTEGER);
    CREATE TABLE audit_events (kind, action, status, agent_id, session_key, session_id, run_id, occurred_at INTEGER);
    CREATE TABLE subagent_runs (child_session_key, requester_session_key, created_at INTEGER, payload_json);
    CREATE TABLE acp_sessions (session_key, session_id, backend, state, updated_at INTEGER);
    CREATE TABLE operator_approvals (approval_id, kind, status, source_session_key, source_agent_id, created_at_ms INTEGER, expires_at_ms INTEGER);
    CREATE TABLE delivery_queue_entries (queue_name, status, session_key, channel, enqueued_at INTEGER, failed_at INTEGER);
    INSERT INTO gateway_boot_lifecycle VALUES (${process.pid}, ${Date.now() - minutesAgo * 60_000}, NULL);`);
  const insert = database.prepare("INSERT INTO audit_events VALUES ('agent_run', ?, NULL, 'main', ?, 's', ?, ?)");
  const audit = (action, name, minutesAgo) => insert.run(`agent.run.${action}`, `agent:main:${name}`, name, Date.now() - minutesAgo * 60_000);
  return { audit, exec: (sql) => database.exec(sql), close: () => database.close() };
}
