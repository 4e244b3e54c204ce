// The static site: the page connects straight to a gateway.
import { start } from "./page.js";

// Exported so that it stays reachable: a handle that is garbage collected unmounts its console.
export const mounted = await start(JSON.stringify("form"));
