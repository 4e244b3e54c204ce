// Our own page as the console's host. It does what a guest may not: the URL, the title and <html>.
import { hasFirstScreen, removeFirstScreen } from "./first-screen.js";
import { Mounted } from "./runvitals_ui.js";

/**
 * @typedef {object} ConsoleEvent
 * @property {{ filter: string }} [view]
 * @property {{}} [step]
 * @property {{}} [drawn]
 * @property {{}} [signOut]
 * @property {{ problem: { kind: string } }} [error]
 * @property {{ title: string }} [attention]
 * @property {{ lang: string, dir: string, stopped: string }} [language]
 */

const host = /** @type {HTMLElement} */ (document.getElementById("console"));
const lang = new URLSearchParams(location.search).get("lang");

/** @type {(value?: undefined) => void} */
let announceStart;
export const hasStarted = new Promise((resolve) => (announceStart = resolve));
/** Set while the console follows Back or Forward, which must not add to the history. */
let isRestoring = false;

/** @param {ConsoleEvent} event */
function follow({ drawn, step, view, attention, language }) {
  if (drawn) removeFirstScreen();
  if (step && !isRestoring) history.pushState(null, "");
  if (view) {
    const query = [lang && new URLSearchParams({ lang }), view.filter].filter(Boolean).join("&");
    history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
  }
  if (attention) document.title = attention.title;
  if (language) {
    Object.assign(document.documentElement, { lang: language.lang, dir: language.dir });
    /** @type {HTMLElement} */ (host.querySelector(".fallback")).textContent = language.stopped;
  }
}

/**
 * The module must have been initialised.
 * @param {string | object} feed
 * @param {(event: ConsoleEvent) => void} [listener] is told of each event too
 * @returns {Mounted}
 */
export function start(feed, listener) {
  const settings = () => ({ ownsPage: true, followsFirstScreen: hasFirstScreen(), lang, filter: location.search });
  /** @param {string} tag */
  const localeUrl = (tag) => new URL(`${tag}.ftl`, import.meta.url).href;
  /** @param {ConsoleEvent} event */
  const emit = (event) => {
    follow(event);
    listener?.(event);
  };
  const mounted = new Mounted(host, false, settings(), emit, localeUrl);
  mounted.feed(feed);
  // A title with no count would read as "all is well".
  host.addEventListener("runvitals-crash", () => (document.title = host.textContent.trim()));
  host.addEventListener("runvitals-crash", removeFirstScreen);
  addEventListener("popstate", () => {
    isRestoring = true;
    setTimeout(() => (isRestoring = false));
    mounted.configure(settings());
    mounted.restoreView();
  });
  announceStart();
  return mounted;
}
