// The packed tarballs in an empty folder outside the checkout, on a machine that has Node.js and no Rust.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { inRepo, scratch, writeFile } from "./paths.mjs";

const { version } = JSON.parse(fs.readFileSync(inRepo("target/npm/package.json"), "utf8"));
export const PLATFORM = `${process.platform}-${process.arch}`;

function onlyNodeOnPath() {
  const dir = scratch();
  for (const name of ["node", "npm", "npx", "sh"]) {
    const found = process.env.PATH.split(path.delimiter).map((it) => path.join(it, name)).find(fs.existsSync);
    fs.symlinkSync(found, path.join(dir, name));
  }
  return dir;
}

/** The `cwd` and `env` in which to run it. */
export function installPacked({ withProgram = true } = {}) {
  const place = { cwd: scratch(), env: { PATH: onlyNodeOnPath(), HOME: scratch(), npm_config_offline: "true", npm_config_update_notifier: "false" } };
  const tarballs = ["runvitals", ...(withProgram ? [`runvitals-${PLATFORM}`] : [])].map((name) => inRepo(`dist/${name}-${version}.tgz`));
  writeFile(path.join(place.cwd, "package.json"), {});
  execFileSync("npm", ["install", "--loglevel=error", "--no-audit", "--no-fund", ...tarballs], place);
  return place;
}
