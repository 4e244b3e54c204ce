// Loads the rest of the console into the memory and function table of its first module.
import { initSync } from "./runvitals_ui_first.js";

/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
let compiling;
/** @type {Promise<boolean> | undefined} */
let linking;
/** @type {(value?: undefined) => void} */
let announce;

/** @type {Promise<undefined>} */
export const restHasLoaded = new Promise((resolve) => (announce = resolve));

/** @returns {Promise<WebAssembly.Module | undefined>} Nothing if it cannot be had. */
export function fetchRest() {
  // Not streamed, since that refuses a host which does not know the media type.
  return (compiling ??= fetch(new URL("./runvitals_ui_rest.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => undefined));
}

/**
 * The first module imports this, by the name that `wasm_split_helpers` gives it.
 * @param {number} callback Its place in the function table.
 * @param {number} state
 */
export async function __wasm_split_load_rest(callback, state) {
  const first = /** @type {any} */ (initSync)();
  const link = async () => {
    const module = await fetchRest();
    return Boolean(module && (await WebAssembly.instantiate(module, { __wasm_split: first })));
  };
  // Linking twice would reset the module's data.
  const hasLoaded = await (linking ??= link().catch(() => false));
  if (hasLoaded) announce();
  else compiling = linking = undefined;
  first.__indirect_function_table.get(callback)(state, hasLoaded);
}
