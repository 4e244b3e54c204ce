// `runvitals serve` answers with this in place of start.js: the page shows what the server pushes.
import { start } from "./page.js";
import init from "./runvitals_ui.js";

const TOKEN_KEY = "runvitals.token";
const GONE = 410;

/** @param {string} fragment */
const setFragment = (fragment) => history.replaceState(null, "", location.pathname + location.search + fragment);

/**
 * The printed link holds the token. The link that the browser was opened with holds a code, good for it once.
 * @returns {Promise<string | null>}
 */
async function tokenFromLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("code");
  if (!code) return link.get("token");
  const answer = await fetch("api/token", { method: "POST", body: code }).catch(() => null);
  if (answer?.ok) return answer.text();
  // The console warns of a code that was used before when it finds this fragment.
  if (answer) setFragment(answer.status === GONE ? "#code-used" : "");
  return null;
}

/**
 * Moves the launch token out of the address bar, where a screenshot would show it, and keeps it for reloads.
 * @returns {Promise<string>}
 */
async function takeToken() {
  const fromLink = await tokenFromLink();
  try {
    if (fromLink) {
      sessionStorage.setItem(TOKEN_KEY, fromLink);
      setFragment("");
    }
    return sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    // With storage denied, the address bar is the only place left to keep it.
    if (fromLink) setFragment(`#${new URLSearchParams({ token: fromLink })}`);
    return fromLink ?? "";
  }
}

/** @returns {Promise<object>} */
const feed = async () => ({ served: { baseUrl: new URL(".", location.href).href, token: await takeToken() } });

const [firstFeed] = await Promise.all([feed(), init()]);
const mounted = start(firstFeed);
// The link of a new launch differs only in its fragment, so opening it here does not reload the page.
addEventListener("hashchange", async () => mounted.feed(await feed()));
