// A NanoClaw checkout, built to its schema. Every time is in epoch milliseconds.
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { scratch } from "./paths.mjs";

const CENTRAL = `PRAGMA journal_mode = wal;
  CREATE TABLE agent_groups (id TEXT PRIMARY KEY, name TEXT, folder TEXT UNIQUE, agent_provider TEXT, created_at TEXT);
  CREATE TABLE messaging_groups (id TEXT PRIMARY KEY, channel_type TEXT, platform_id TEXT, name TEXT, is_group INTEGER, created_at TEXT);
  CREATE TABLE sessions (id TEXT PRIMARY KEY, agent_group_id TEXT, messaging_group_id TEXT, thread_id TEXT, agent_provider TEXT,
    status TEXT, container_status TEXT, last_active TEXT, created_at TEXT);
  INSERT INTO agent_groups VALUES ('ag-1', 'Andy', 'family', NULL, '2026-01-01T00:00:00.000Z');`;
const LATER = `CREATE TABLE session_claims (session_id TEXT PRIMARY KEY, incarnation INTEGER, claimed_by TEXT, claimed_at TEXT,
    container_ref TEXT, stop_intent TEXT, updated_at TEXT);
  CREATE TABLE host_instances (instance_id TEXT PRIMARY KEY, install_id TEXT, hostname TEXT, pid INTEGER, started_at TEXT,
    lease_expires_at TEXT, stopped_at TEXT);`;
const INBOUND = `CREATE TABLE IF NOT EXISTS messages_in (id TEXT PRIMARY KEY, seq INTEGER, kind TEXT, timestamp TEXT, status TEXT,
    process_after TEXT, recurrence TEXT, series_id TEXT, tries INTEGER DEFAULT 0, trigger INTEGER DEFAULT 1, platform_id TEXT,
    channel_type TEXT, thread_id TEXT, content TEXT, source_session_id TEXT, on_wake INTEGER);
  DELETE FROM messages_in;`;
const OUTBOUND = `CREATE TABLE IF NOT EXISTS processing_ack (message_id TEXT PRIMARY KEY, status TEXT, status_changed TEXT);
  CREATE TABLE IF NOT EXISTS container_state (id INTEGER PRIMARY KEY, current_tool TEXT, tool_declared_timeout_ms INTEGER,
    tool_started_at TEXT, updated_at TEXT);
  DELETE FROM processing_ack;`;

export const MESSAGE_TEXT = "private-message-text";
export const secondsAgo = (seconds) => Date.now() - seconds * 1000;
/** A due message, claimed that long ago. */
export const claimed = (seconds, extra) => ({ at: secondsAgo(seconds), claimedAt: secondsAgo(seconds), ...extra });

const iso = (time) => (time === undefined ? null : new Date(time).toISOString());
/** As SQLite's datetime() writes it: UTC with no zone, in whole seconds. */
const zoneless = (time) => iso(time)?.slice(0, 19).replace("T", " ") ?? null;

/** Opens, acts and closes, with the host's own busy timeout. */
export function change(file, act) {
  using database = new DatabaseSync(file, { timeout: 5000 });
  database.exec("PRAGMA synchronous = off; BEGIN IMMEDIATE");
  act(database);
  database.exec("COMMIT");
}

/** With `later`, it has the tables of the releases that record hosts and wakes. */
export function nanoclaw({ later = false, dir = scratch() } = {}) {
  fs.mkdirSync(path.join(dir, "data"), { recursive: true });
  const central = new DatabaseSync(path.join(dir, "data/v2.db"), { timeout: 5000 });
  central.exec(`PRAGMA synchronous = off; ${CENTRAL} ${later ? LATER : ""}`);
  const file = (id, name) => path.join(dir, "data/v2-sessions/ag-1", id, name);
  const spelled = later ? iso : zoneless;

  /** A message has any of `at`, `status`, `tries`, `trigger`, `notBefore`, `claimedAt` and `ack`. */
  function writeFiles(id, { messages = [], heartbeat, tool, toolTimeout }) {
    fs.mkdirSync(file(id, ""), { recursive: true });
    change(file(id, "inbound.db"), (database) => {
      database.exec(INBOUND);
      const insert = database.prepare("INSERT INTO messages_in (id, seq, timestamp, status, process_after, tries, trigger, content) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
      for (const [index, { at = Date.now(), status = "pending", notBefore, tries = 0, trigger = 1 }] of messages.entries()) {
        insert.run(`m${index}`, index, iso(at), status, spelled(notBefore), tries, trigger, MESSAGE_TEXT);
      }
    });
    change(file(id, "outbound.db"), (database) => {
      database.exec(OUTBOUND);
      for (const [index, { claimedAt, ack = "processing" }] of messages.entries()) {
        if (claimedAt) database.prepare("INSERT INTO processing_ack VALUES (?, ?, ?)").run(`m${index}`, ack, spelled(claimedAt));
      }
      database.prepare("REPLACE INTO container_state VALUES (1, ?, ?, NULL, NULL)").run(tool ?? null, toolTimeout ?? null);
    });
    if (heartbeat === undefined) return fs.rmSync(file(id, ".heartbeat"), { force: true });
    fs.writeFileSync(file(id, ".heartbeat"), "");
    fs.utimesSync(file(id, ".heartbeat"), new Date(heartbeat), new Date(heartbeat));
  }

  function writeRow(id, { running = false, status = "active", lastActive, startedAt, label }) {
    central.exec("BEGIN");
    if (label) central.prepare("REPLACE INTO messaging_groups (id, channel_type, name) VALUES (?, 'telegram', ?)").run(id, label);
    const values = [id, id, status, running ? "running" : "stopped", iso(lastActive)];
    central.prepare("REPLACE INTO sessions VALUES (?, 'ag-1', ?, NULL, NULL, ?, ?, ?, '2026-01-01T00:00:00.000Z')").run(...values);
    if (later) central.prepare("REPLACE INTO session_claims (session_id, claimed_by, claimed_at) VALUES (?, ?, ?)").run(id, running ? "host" : null, iso(startedAt));
    central.exec("COMMIT");
  }

  const checkout = {
    dir,
    file,
    /** Writes a session whole. */
    put(id, session = {}) {
      writeFiles(id, session);
      writeRow(id, session);
      return checkout;
    },
    /** As the host does: it deletes the heartbeat, starts a container, and leaves the claims as they are. */
    wake(id, at = Date.now()) {
      fs.rmSync(file(id, ".heartbeat"), { force: true });
      writeRow(id, { running: true, lastActive: at, startedAt: at });
    },
    /** What an incoming message does to the central database. */
    touch: (id) => central.prepare("UPDATE sessions SET last_active = ? WHERE id = ?").run(iso(Date.now()), id),
    lease: (until) => central.prepare("REPLACE INTO host_instances (instance_id, lease_expires_at) VALUES ('host', ?)").run(iso(until)),
    close: () => central.close(),
    [Symbol.dispose]: () => central.isOpen && central.close(),
  };
  if (later) checkout.lease(Date.now() + 3_600_000);
  return checkout;
}

/** Polls `serve` until its projection passes the test. */
export async function projectionWhere(server, holds) {
  for (const deadline = Date.now() + 20_000; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    const projection = await server.projection();
    if (holds(projection)) return projection;
    if (Date.now() > deadline) throw new Error(`it never came to hold: ${JSON.stringify(projection)}`);
  }
}
