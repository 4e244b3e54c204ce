// Our own page as the console's host. It does what a guest may not: the URL, the title and <html>.
import { Mounted } from "./runvitals_ui_first.js";

/**
 * @typedef {object} ConsoleEvent
 * @property {{ filter: string }} [view]
 * @property {{ title: string }} [attention]
 * @property {{ lang: string, dir: string, stopped: string }} [language]
 */

const host = /** @type {HTMLElement} */ (document.getElementById("console"));
const lang = new URLSearchParams(location.search).get("lang");

/** @param {ConsoleEvent} event */
function follow({ view, attention, language }) {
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
 * @returns {Mounted}
 */
export function start(feed) {
  const settings = { ownsPage: true, lang, filter: location.search };
  /** @param {string} tag */
  const localeUrl = (tag) => new URL(`${tag}.ftl`, import.meta.url).href;
  const mounted = new Mounted(host, false, settings, follow, localeUrl);
  mounted.feed(feed);
  // A title with no count would read as "all is well".
  host.addEventListener("runvitals-crash", () => (document.title = host.textContent.trim()));
  return mounted;
}
