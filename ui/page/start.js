// The static site: the page connects straight to a gateway.
import { start } from "./page.js";
import init from "./runvitals_ui.js";

await init();
// Exported so that it stays reachable: a handle that is garbage collected unmounts its console.
export const mounted = start("form");
