// This browser's token for `runvitals serve`. It needs no wasm.
// It is kept in localStorage and not in a cookie, which every other port of the host would be sent too.
import { removeFirstScreen } from "./first-screen.js";

export const baseUrl = new URL(".", location.href);
/** One origin can have several servers, each under its own path. */
const KEY = `runvitals.credential.${baseUrl.pathname}`;
const VERSION = 1;
const PATIENCE_MS = 10_000;
const [UNAUTHORIZED, GONE, CANNOT_SAVE] = [401, 410, 507];

const link = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} fragment */
const setFragment = (fragment) => history.replaceState(null, "", location.pathname + location.search + fragment);

/** @returns {Storage | null} null if it is denied */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @returns {string} */
function stored() {
  try {
    const { version, token } = JSON.parse(storage()?.getItem(KEY) ?? "{}");
    return version === VERSION && typeof token === "string" ? token : "";
  } catch {
    return "";
  }
}

/**
 * @param {string} token
 * @returns {boolean} whether it is stored
 */
function store(token) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, token }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} path
 * @param {{ token?: string, body?: string }} request
 * @returns {Promise<{ status: number, ok: boolean, text: string } | null>} null if no answer came
 */
async function post(path, { token, body }) {
  try {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const answer = await fetch(path, { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { status: answer.status, ok: answer.ok, text: await answer.text() };
  } catch {
    return null;
  }
}

/**
 * A printed link holds a token. The link that the browser was opened with holds a code, good for one once.
 * @returns {Promise<string | null>}
 */
async function tokenFromLink() {
  const code = link().get("code");
  if (!code) return link().get("token");
  const answer = await post("api/token", { body: code });
  if (answer?.ok) {
    setFragment(`#${new URLSearchParams({ token: answer.text })}`);
    return answer.text;
  }
  // The console warns of a code that was used before when it finds this fragment.
  if (answer) setFragment(answer.status === GONE ? "#code-used" : "");
  return null;
}

/**
 * The best guess that needs no round trip, for a request that cannot wait for `credential`.
 * @returns {string}
 */
export const tokenAtHand = () => link().get("token") || stored();

/**
 * Signs in if the address holds a link, and then takes that out of the address bar, where it could be seen or copied.
 * @returns {Promise<string>} the bearer token, which is empty if this browser is not signed in
 */
export async function credential() {
  const fromLink = await tokenFromLink();
  if (!fromLink) return stored();
  // With storage denied, the address bar is the only place left to keep it.
  if (!storage()) return fromLink;

  const answer = await post("api/sign-in", { token: fromLink, body: stored() });
  // Firefox loads the modules even under an address that `serve` refuses, so load-failure.js has not said why.
  if (answer?.status === 403 && answer.text.includes("--allow-host")) {
    document.querySelector(".fallback")?.replaceChildren(answer.text);
    removeFirstScreen();
    // Never settles, so that no console starts and hides the reason.
    return new Promise(() => {});
  }
  // An old link does not sign out a browser that is signed in.
  if (answer?.status === UNAUTHORIZED) {
    setFragment("");
    return stored();
  }
  // The link stays, so that a reload tries again.
  if (!answer?.ok && answer?.status !== CANNOT_SAVE) return stored() || fromLink;

  const token = answer.ok ? answer.text : fromLink;
  if (store(token)) setFragment("");
  return token;
}

/**
 * Leaves alone a newer token that another tab has stored.
 * @param {string} token
 */
export function forget(token) {
  if (stored() === token) storage()?.removeItem(KEY);
}

/**
 * The browser forgets the token even if the server cannot be told.
 * @param {string} token
 */
export function signOut(token) {
  forget(token);
  setFragment("");
  post("api/sign-out", { token });
}

/** @param {(token: string) => void} listener called when another tab signs in or out */
export function onChangeInOtherTab(listener) {
  addEventListener("storage", ({ key }) => (key === KEY || key === null) && listener(stored()));
}
