// Shows the headline and the findings as `serve` draws them, until the console has drawn its own.

/** Nothing updates a drawing, and an old "All clear" would be a lie. So it is replaced this often, or taken down. */
const REDRAW_MS = 10_000;
const host = Object.assign(document.createElement("div"), { id: "first-screen" });
const root = host.attachShadow({ mode: "open" });
let isOver = false;

/** @returns {{ language?: string, theme?: string }} */
function preferences() {
  try {
    return JSON.parse(localStorage.getItem("runvitals.preferences") ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} token
 * @returns {Promise<{ html: string, css: string } | null>} None for another view than the overview.
 */
async function drawing(token) {
  const wanted = [new URLSearchParams(location.search).get("lang"), preferences().language, ...navigator.languages];
  const query = new URLSearchParams({ view: location.search, languages: wanted.filter(Boolean).join() });
  const options = { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(REDRAW_MS) };
  const answer = await fetch(`api/first-screen?${query}`, options);
  return answer.status === 200 ? answer.json() : null;
}

/** @param {string} token */
export async function showFirstScreen(token) {
  const drawn = await drawing(token).catch(() => null);
  if (!drawn || isOver) return host.remove();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(drawn.css);
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = drawn.html;
  root.firstElementChild?.setAttribute("data-theme", preferences().theme ?? "auto");
  for (const button of root.querySelectorAll("button")) button.disabled = true;
  if (!host.isConnected) document.body.prepend(host);
  root.querySelector(".linked")?.scrollIntoView({ block: "nearest" });
  setTimeout(() => isOver || showFirstScreen(token), REDRAW_MS);
}

export const hasFirstScreen = () => host.isConnected;

export function removeFirstScreen() {
  isOver = true;
  host.remove();
}
