// The static site: the page connects straight to a gateway.
import init, { mountDirect } from "./runvitals_ui.js";

await init();
const host = /** @type {HTMLElement} */ (document.getElementById("console"));

// Exported so that it stays reachable: a handle that is garbage collected unmounts its console.
export const mounted = mountDirect(host);
