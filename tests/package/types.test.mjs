// The package's types and manifest, against what it really does.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fixture, inRepo, writeFile } from "../support/paths.mjs";
import { copyOf, install } from "./host.mjs";

const app = install(copyOf("tests/package/typed", { borrows: true }));
const inPackage = (file) => path.join(app, "node_modules/runvitals", file);
const load = (file) => import(pathToFileURL(inPackage(file)));
const { declarations } = JSON.parse(fs.readFileSync(inPackage("custom-elements.json"), "utf8")).modules[0];

const names = (items) => items.map(({ name }) => name).sort();
const found = (pattern, ...paths) => {
  const texts = fs.globSync(paths.map(inRepo)).map((file) => fs.readFileSync(file, "utf8"));
  return [...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name)))].sort();
};

const WATCHING = `
  import { watch } from "runvitals/watch";
  const watcher = watch({ url: "ws://127.0.0.1:18789", secret: "s", graceMs: 1000, WebSocket });
  watcher.on("finding", ({ finding }) => finding.subject.label.length);
  // @ts-expect-error a session that went has no \`after\`
  watcher.on("change", ({ after }) => after.key);
  watcher.projection() satisfies Projection;`;

test("`tsc --strict` accepts a consumer, real projections and the manifest's members", async () => {
  const { project } = await load("index.js");
  const projections = [fixture("export-v1.json"), fixture("export-v2.json"), [{ key: "a" }, 5]].map((input) => project(input));
  assert.ok(projections[1].sources.length > 1 && projections[1].sessions.some(({ evidence }) => evidence.nanoclaw?.forecast));
  const members = declarations.map(({ name, members }) => {
    const own = Object.fromEntries(names(members).map((member) => [member, true]));
    return `(${JSON.stringify(own)}) satisfies Record<Exclude<keyof Elements.${name}, keyof HTMLElement> | "lang", true>;`;
  });
  const imports = 'import type { Projection } from "runvitals"; import type * as Elements from "runvitals/elements";';
  writeFile(path.join(app, "real.ts"), [imports, `(${JSON.stringify(projections)}) satisfies Projection[];`, ...members, WATCHING].join("\n"));

  for (const resolution of ["--module nodenext", "--module esnext --moduleResolution bundler"]) {
    const words = `--strict --noEmit --skipLibCheck false --jsx react-jsx --target es2022 ${resolution} consumer.tsx real.ts`;
    const { status, stdout } = spawnSync(inRepo("node_modules/.bin/tsc"), words.split(" "), { cwd: app, encoding: "utf8" });
    assert.deepEqual([stdout, status], ["", 0]);
  }
});

test("the manual names all that the manifest lists", () => {
  const manual = fs.readFileSync(inRepo("docs/embedding.md"), "utf8");
  for (const { attributes, members, events, cssParts, cssProperties } of declarations) {
    const listed = names([...attributes, ...members.filter(({ attribute }) => !attribute), ...events, ...cssParts, ...cssProperties]);
    assert.deepEqual(listed.filter((name) => !new RegExp(`\`${name}(\\(\\))?\``).test(manual)), []);
  }
});

test("the elements import with no DOM, and the manifest lists just what they have", async () => {
  const elements = await load("elements.js");
  for (const { name, attributes, members } of declarations) {
    const { observedAttributes, prototype } = elements[name];
    assert.deepEqual(names(attributes), observedAttributes.toSorted());
    assert.deepEqual(names(members), [...Object.getOwnPropertyNames(prototype).filter((it) => it !== "constructor"), "lang", "retry"].sort());
  }
  const [{ events, cssParts, cssProperties }] = declarations;
  assert.deepEqual(names(events), found(/tell\("(\w+)"/g, "ui/npm/elements/*.js").map((name) => `runvitals-${name}`));
  assert.deepEqual(names(cssParts), found(/(?:part=|"part", )"([\w-]+)"/g, "{ui,crates/screen}/src/**/*.rs"));
  assert.deepEqual(names(cssProperties), found(/(--runvitals-[\w-]+)/g, "ui/styles/*.css"));
});
