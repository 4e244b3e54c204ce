// The commands in other languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stateWithArchives } from "../support/archives.mjs";
import { scratch, scratchFile } from "../support/paths.mjs";
import { idleRow } from "../support/scripted-gateway.mjs";
import { run, serve } from "../support/serve.mjs";

const listing = scratchFile([idleRow("orphan", "running", 600, { label: "日本語" }), idleRow("fine", "done", 200)]);
const list = async (args, env) => (await run(["list", listing, ...args], { env })).stdout;

test("verdicts follow --lang, then the system's locale, then English", async () => {
  const [english, german, polish] = await Promise.all([list([]), list(["--lang", "DE"]), list(["--lang", "pl"])]);
  assert.equal(new Set([english, german, polish]).size, 3);
  assert.equal(await list([], { LANG: "de_AT.UTF-8" }), german);
  assert.equal(await list([], { LANG: "de_DE.UTF-8", LC_ALL: "pl_PL.UTF-8" }), polish);
  assert.equal(await list([], { LANGUAGE: "de", LANG: "de_DE.UTF-8", LC_ALL: "C" }), english);
  assert.equal(await list(["--lang", "en"], { LANG: "de_DE.UTF-8" }), english);
  assert.equal(await list([], { LANG: "sv_SE.UTF-8" }), english);
  assert.doesNotMatch(await list(["--lang", "ar"]), /[\u2066-\u2069]|\\u206/);
});

test("columns line up around wide characters", async () => {
  const width = (text) => [...text].reduce((sum, letter) => sum + (/[\u3000-\u9fff\uff01-\uff60]/.test(letter) ? 2 : 1), 0);
  const [orphan, fine] = (await list(["--lang", "ja"])).split("\n\n").at(-1).split("\n").slice(1).map((line) => line.slice(0, line.indexOf("agent:")));
  assert.equal(width(orphan), width(fine));
  assert.match(orphan, /[\u3040-\u9fff]/);
});

test("JSON is the same in every language, as is a search for a status", async () => {
  const args = ["--json", "--search", "stale", "--now", String(Date.now())];
  assert.equal(await list([...args, "--lang", "ru"]), await list(args));
  assert.deepEqual(JSON.parse(await list(args)).counts, { stale: 1 });
});

test("serve passes --lang on to its page", async () => {
  await using server = await serve(["--demo", "--lang", "zh-hk"]);
  assert.equal(new URL(server.link).search, "?lang=zh-TW");
});

/** Every line of `args`' output has a word in Cyrillic, unless it is only a path or the argument parser's own hint. */
async function assertRussian(args) {
  const { stdout, stderr } = await run([...args, "--lang", "ru"]);
  const lines = (stdout + stderr).split("\n").filter((line) => line && !/^main: |^work: |--help/.test(line));
  assert.ok(lines.length > 0, args.join(" "));
  assert.deepEqual(lines.filter((line) => !/[а-я]/i.test(line)), [], args.join(" "));
  return stderr;
}

test("prune speaks the language", () => assertRussian(["prune", stateWithArchives().state, "--deleted", "30d", "--max-bytes", "1kb"]));

test("an error is translated down to its cause", async () => {
  const cases = [
    [["list", scratch()], /cannot read|session store/],
    [["list", scratchFile("")], /cannot read|empty/],
    [["list", "--config", scratchFile({ version: 1, sources: "a" })], /cannot use|must be/],
    [["list", "--demo", "--grace", "5"], /write it/],
    [["list", "ws://me:secret@127.0.0.1"], /user name/],
    [["prune", stateWithArchives({ session: { maintenance: { maxDiskBytes: "lots" } } }).state], /cannot use|a size|pruned/],
  ];
  for (const [args, english] of cases) {
    assert.match((await run(args)).stderr, english);
    assert.doesNotMatch(await assertRussian(args), english);
  }
});

test("an error that is part of the JSON stays in English", async () => {
  const { state } = stateWithArchives({ session: { maintenance: { maxDiskBytes: [] } } });
  const config = scratchFile({ version: 1, sources: [{ name: "a", path: listing }, { name: "b", path: scratch() }] });
  const cases = [[["prune", state], /must be a single value/], [["list", "--config", config], /cannot read .*no OpenClaw session store/]];
  for (const [args, english] of cases) assert.match((await run([...args, "--json", "--lang", "ru"])).stdout, english);
});
