// The commands in other languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { scratchFile } from "../support/paths.mjs";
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
