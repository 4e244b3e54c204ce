import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const inRepo = (relative) => path.join(import.meta.dirname, "../..", relative);
export const fixture = (name) => JSON.parse(fs.readFileSync(inRepo(`tests/fixtures/${name}`), "utf8"));

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), "runvitals-"));
process.on("exit", () => fs.rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 }));

/** A directory that lasts until the process ends. */
export const scratch = () => fs.mkdtempSync(path.join(scratchRoot, "d"));

export function writeFile(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

export const scratchFile = (content) => writeFile(path.join(scratch(), "sessions.json"), content);
