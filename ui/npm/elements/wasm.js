// The one wasm instance that every element on the page shares.
import languages from "../ui/languages.js";
import init from "../ui/runvitals_ui.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export const wasm = {
  isLoaded: false,
  /** A panic leaves its memory in no known state, so nothing is mounted again. */
  hasCrashed: false,
};

/** A load that fails is forgotten, so that the next call tries again. */
export async function load() {
  try {
    await (loading ??= init());
    wasm.isLoaded = true;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** @param {string} tag */
export const localeUrl = (tag) => languages[`${tag}.ftl`]?.().href;
