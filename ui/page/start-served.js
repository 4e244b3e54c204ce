// `runvitals serve` answers with this in place of start.js: the page shows what the server pushes.
import { start } from "./page.js";
import init from "./runvitals_ui_first.js";

const TOKEN_KEY = "runvitals.token";

/**
 * Moves the launch token out of the address bar, where a screenshot would show it, and keeps it for reloads.
 * @returns {string}
 */
function takeToken() {
  const fromLink = new URLSearchParams(location.hash.slice(1)).get("token");
  try {
    if (fromLink) {
      sessionStorage.setItem(TOKEN_KEY, fromLink);
      history.replaceState(null, "", location.pathname + location.search);
    }
    return sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    // With storage denied, the address bar is the only place left to keep it.
    return fromLink ?? "";
  }
}

/** @returns {string} */
const feed = () => JSON.stringify({ served: { baseUrl: new URL(".", location.href).href, token: takeToken() } });

const firstFeed = feed();
await init();
const mounted = start(firstFeed);
// The link of a new launch differs only in its fragment, so opening it here does not reload the page.
addEventListener("hashchange", () => mounted.feed(feed()));
