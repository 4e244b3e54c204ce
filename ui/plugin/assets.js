// The tab's code, which holds no data.
import { readFile, stat } from "node:fs/promises";

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", wasm: "application/wasm", ftl: "text/plain; charset=utf-8" };
const SERVED = /^(?:frame|runvitals)(?:\/[\w-]+)+\.(js|css|wasm|ftl)$/;

/** @param {string} path */
export async function asset(path) {
  const [, extension] = SERVED.exec(path) ?? [];
  const file = new URL(`./${path}`, import.meta.url);
  const found = extension && (await stat(file).catch(() => undefined));
  return found ? { type: TYPES[extension], tag: `"${found.ctimeMs}-${found.size}"`, content: () => readFile(file) } : undefined;
}
