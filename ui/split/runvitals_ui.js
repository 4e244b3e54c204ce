// The whole console. Only the served page starts with less, from runvitals_ui_first.js.
import initFirst, { loadRest } from "./runvitals_ui_first.js";
import { fetchRest } from "./runvitals_ui_rest.js";

export * from "./runvitals_ui_first.js";

/** @type {typeof initFirst} */
export default async function init(source) {
  fetchRest();
  const exports = await initFirst(source);
  await loadRest();
  return exports;
}
