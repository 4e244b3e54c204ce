// The plugin's own wasm module, with its messages.
import { readFileSync } from "node:fs";
import * as wasm from "./wasm/runvitals_plugin.js";

let isStarted = false;

export function rules() {
  if (!isStarted) wasm.initSync({ module: readFileSync(new URL("./wasm/runvitals_plugin_bg.wasm", import.meta.url)) });
  isStarted = true;
  return wasm;
}

/**
 * The findings in words, and the exit code of `runvitals check`.
 * @param {string} projection
 * @param {{ languages?: string[], isForAgent?: boolean }} [reader]
 */
export function check(projection, { languages = [], isForAgent = false } = {}) {
  const tag = rules().language(languages, (wanted) => new Intl.Locale(wanted).maximize().baseName);
  const result = wasm.check(projection, tag, readFileSync(new URL(`./messages/${tag}.ftl`, import.meta.url), "utf8"), isForAgent);
  const { text, exitCode } = result;
  result.free();
  return { text, exitCode };
}
