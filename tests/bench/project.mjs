// The time of `project` beside that of `JSON.parse`, on the same text.
import { randomUUID } from "node:crypto";
import { project } from "../../target/npm/index.js";
// Whole rows, as an OpenClaw 2026.9.6 gateway listed them.
import rows from "./rows.json" with { type: "json" };

const COUNT = 10_000;
const REPEATS = 21;

const sessions = Array.from({ length: COUNT }, (_, index) => {
  const row = rows[index % rows.length];
  return { ...row, key: `${row.key}-${index}`, sessionId: randomUUID(), updatedAt: row.updatedAt - index * 1000 };
});
// Through bytes, so that it is one flat string, as from a file or a response.
const text = Buffer.from(JSON.stringify({ ts: Date.now(), sessions })).toString();

function timed(read) {
  const began = performance.now();
  const { length } = read(text).sessions;
  if (length !== COUNT) throw new Error(`${read.name} gave ${length} sessions`);
  return performance.now() - began;
}

// In turns, so that a busy spell of the machine slows both.
const turns = Array.from({ length: REPEATS }, () => [timed(JSON.parse), timed(project)]);
const [parsing, projecting] = [0, 1].map((side) => turns.map((turn) => turn[side]).sort((a, b) => a - b)[Math.floor(REPEATS / 2)]);
const figures = [`${(text.length / 1e6).toFixed(1)} MB`, `${parsing.toFixed(0)} ms`, `${projecting.toFixed(0)} ms`, (projecting / parsing).toFixed(1)];
console.log(`\n| ${COUNT.toLocaleString("en")} rows | \`JSON.parse\` | \`project\` | Ratio |\n|---|---|---|---|\n| ${figures.join(" | ")} |`);
