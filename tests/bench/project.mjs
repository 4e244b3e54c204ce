// The time of `project` beside that of `JSON.parse`, on the same text.
import { randomUUID } from "node:crypto";
import { project } from "../../target/npm/index.js";
// Whole rows, as an OpenClaw 2026.9.6 gateway listed them.
import rows from "./rows.json" with { type: "json" };
import { bytes, inTurns, ms, number, printFigure, printHead, sized, times } from "./support/table.mjs";

const COUNT = sized(10_000, 100);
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

printHead();
const of = await inTurns("project", REPEATS, { parsing: () => timed(JSON.parse), projecting: () => timed(project) });
const name = `\`project\` on ${number(COUNT)} real rows (${bytes(text.length)}), beside \`JSON.parse\``;
printFigure(name, { ours: of("projecting"), peer: of("parsing"), format: ms, compare: times, target: "3.5× or less" });
