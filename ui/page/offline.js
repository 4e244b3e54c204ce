// The page, and never an embedded console, keeps itself for offline use.
import { hasStarted } from "./page.js";

// Registered once loading is over, so that filling its cache does not compete with the first rows.
await hasStarted;
try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Plain HTTP has no service workers, and a browser may deny them. The page works all the same while online.
}
