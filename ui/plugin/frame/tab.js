// The tab: our console, in the Control UI's sandboxed frame. The frame has no storage, so the view is kept in its address.
import "../runvitals/elements.js";

const ticket = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=ticket]")).content;
const element = /** @type {import("../runvitals/types/elements.js").RunvitalsConsole} */ (document.createElement("runvitals-console"));

Object.assign(element, {
  src: new URL("../sessions.list", import.meta.url).href,
  refresh: 5,
  lang: document.documentElement.lang,
  filter: location.hash.slice(1) || "tab=overview",
  headers: { "x-runvitals-ticket": ticket },
  /** @type {typeof fetch} */
  async fetch(url, init) {
    const response = await fetch(url, init);
    // Only the page's own address gets the gateway's cookie, and so a new ticket.
    if (response.status === 401) location.reload();
    return response;
  },
});

element.addEventListener("runvitals-view", ({ detail }) => history.replaceState(null, "", `#${detail.filter}`));

element.addEventListener("runvitals-select", ({ detail: { session } }) => {
  // Not for a view that is being restored.
  if (!session || !navigator.userActivation.isActive) return;
  const { key: sessionKey, agentId } = session;
  parent.postMessage({ type: "openclaw-plugin-session-open", sessionKey, ...(agentId && { agentId }) }, location.origin);
});

addEventListener("message", ({ source, data }) => {
  if (source === parent && data?.type === "openclaw:widget-theme") element.theme = data.mode === "light" ? "light" : "dark";
});

document.body.append(element);
