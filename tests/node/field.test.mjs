// Inputs as they are found on real installs, through `runvitals check`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { fixture, scratch, writeFile } from "../support/paths.mjs";
import { listJson, run } from "../support/serve.mjs";

const { now, cases } = fixture("field.json");

function create(file, { json, text, sql, link }) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (link) return fs.symlinkSync(link, file);
  if (!sql) return writeFile(file, text ?? json);
  using database = new DatabaseSync(file);
  database.exec(sql);
}

for (const { name, files, source, exit, finding } of cases) {
  test(name, async () => {
    const dir = scratch();
    for (const [file, content] of Object.entries(files)) create(path.join(dir, file), content);
    const args = [path.join(dir, source), "--now", String(now)];
    const { status, stdout, stderr } = await run(["check", ...args]);
    // With nothing on standard error, a 2 is a verdict and not a failure to read.
    assert.deepEqual([status, stderr], [exit, ""], stdout);
    const { findings, warnings } = await listJson(args);
    assert.equal(warnings.length > 0, exit === 2);
    const kinds = findings.map(({ kind }) => kind);
    assert.ok(finding ? kinds.includes(finding) : kinds.length === 0, `found: ${kinds}`);
  });
}
