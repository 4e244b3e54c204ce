// The layout that ARCHITECTURE.md promises.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inRepo } from "../support/paths.mjs";

const CRATES = [...fs.readdirSync(inRepo("crates")).map((name) => `crates/${name}`), "ui"];

function sourcesOf(crate) {
  const files = fs.readdirSync(inRepo(`${crate}/src`), { recursive: true }).filter((file) => file.endsWith(".rs"));
  const read = (file) => fs.readFileSync(inRepo(`${crate}/src/${file}`), "utf8").replaceAll(/^\s*\/\/.*$/gm, "");
  return files.map((file) => ({ file: `${crate}/src/${file}`, module: path.parse(file.split(path.sep)[0]).name, code: read(file) }));
}

/** For each top-level module, the others that it names. */
function importsOf(crate) {
  const imports = new Map();
  for (const { module, code } of sourcesOf(crate)) {
    const paths = [...code.matchAll(/\bcrate::(?:\{([^}]*)\}|(\w+))/g)].flatMap(([, several, one]) => several?.split(",") ?? [one]);
    const named = paths.map((it) => it.trim().split("::")[0]).filter((it) => it !== module);
    imports.set(module, new Set([...(imports.get(module) ?? []), ...named]));
  }
  return imports;
}

function cycleIn(imports, trail = []) {
  for (const next of trail.length ? (imports.get(trail.at(-1)) ?? []) : imports.keys()) {
    const cycle = trail.includes(next) ? [...trail.slice(trail.indexOf(next)), next] : cycleIn(imports, [...trail, next]);
    if (cycle) return cycle;
  }
}

test("a cycle is found", () => {
  assert.deepEqual(cycleIn(new Map([["a", ["b"]], ["b", ["c"]], ["c", ["b"]]])), ["b", "c", "b"]);
});

for (const crate of CRATES) {
  test(`${crate} has no cycle among its top-level modules`, () => assert.equal(cycleIn(importsOf(crate)), undefined));
}

test("no two public types share a name", () => {
  const declared = CRATES.flatMap(sourcesOf).flatMap(({ file, code }) =>
    [...code.matchAll(/^pub (?:struct|enum|trait|type) (\w+)|^ids! \{\s*(\w+)/gm)].map(([, type, ids]) => ({ name: type ?? ids, file })));
  assert.ok(declared.length > 100);
  const shared = Object.entries(Object.groupBy(declared, ({ name }) => name)).filter(([, all]) => all.length > 1);
  assert.deepEqual(shared.map(([name, all]) => `${name}: ${all.map(({ file }) => file).join(", ")}`), []);
});
