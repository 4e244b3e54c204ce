// Session archives, and a state directory that holds some.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { scratch, writeFile } from "./paths.mjs";
import { run } from "./serve.mjs";

export const DAY = 86_400_000;
const began = Date.now();

export function archive(id, reason, daysOld) {
  return `${id}.jsonl.${reason}.${new Date(began - daysOld * DAY).toISOString().replaceAll(":", "-")}`;
}

export const OLD_DELETED = archive("a", "deleted", 40);
export const OLD_RESET = archive("b", "reset", 20);
export const RECENT = archive("c", "deleted", 1);
export const EVERYTHING = [OLD_DELETED, OLD_RESET, RECENT, "live.jsonl"];

/** Files of 100 bytes each. */
export function fill(dir, names = EVERYTHING) {
  for (const name of names) writeFile(path.join(dir, name), "x".repeat(100));
  return dir;
}

/** A repair copy and a temporary file, both last written `daysOld` days ago. Gives their names. */
export function leaveLeftovers(dir, daysOld) {
  // Whole seconds, since `utimes` takes a float and can miss a millisecond.
  const time = Math.round((began - daysOld * DAY) / 1000) * 1000;
  const names = [`live.jsonl.bak-7-${time}`, `sessions.json.7.${randomUUID()}.tmp`];
  fill(dir, names);
  for (const name of names) fs.utimesSync(path.join(dir, name), new Date(time), new Date(time));
  return names;
}

export const namesIn = (dir) => fs.readdirSync(dir).sort();

export function stateWithArchives(config, state = scratch()) {
  if (config) writeFile(path.join(state, "openclaw.json"), config);
  const [main, work] = ["main", "work"].map((agent) => fill(path.join(state, "agents", agent, "sessions")));
  return { state, main, work, database: path.join(state, "agents/main/agent/openclaw-agent.sqlite") };
}

/** `rows` maps each archive's name to its `published_at`. */
export function recordArchives(file, rows) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  using database = new DatabaseSync(file);
  database.exec("CREATE TABLE IF NOT EXISTS session_transcript_archives (archive_name TEXT UNIQUE, published_at INTEGER)");
  for (const row of Object.entries(rows)) database.prepare("REPLACE INTO session_transcript_archives VALUES (?, ?)").run(...row);
}

export function runSql(file, statements) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  using database = new DatabaseSync(file);
  database.exec(statements);
}

export async function pruneJson(args, options) {
  const { status, stdout, stderr } = await run(["prune", "--json", ...args], options);
  if (!stdout) throw new Error(stderr);
  return { status, stderr, ...JSON.parse(stdout) };
}
