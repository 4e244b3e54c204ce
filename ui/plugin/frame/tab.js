// The tab: our console, in the Control UI's sandboxed frame. The frame has no storage, so the view is kept in its address.
import "../runvitals/elements.js";

const VIEW = "#view:";
const ticket = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=ticket]")).content;
const element = /** @type {import("../runvitals/types/elements.js").RunvitalsConsole} */ (document.createElement("runvitals-console"));

Object.assign(element, {
  // The console shows this as the source's name. `fetch` knows the address.
  src: location.hostname,
  refresh: 5,
  lang: document.documentElement.lang,
  filter: location.hash.startsWith(VIEW) ? location.hash.slice(VIEW.length) : "tab=overview",
  headers: { "x-runvitals-ticket": ticket },
  /** @type {typeof fetch} */
  async fetch(_, init) {
    const response = await fetch(new URL("../sessions.list", import.meta.url), init);
    // Only the page's own address gets the gateway's cookie, and so a new ticket.
    if (response.status === 401) location.reload();
    return response;
  },
});

// The frame may not download, so Export could do nothing.
const withoutExport = new CSSStyleSheet();
withoutExport.replaceSync("[popovertarget=export] { display: none !important }");
element.addEventListener("runvitals-attention", () => element.shadowRoot?.adoptedStyleSheets.push(withoutExport), { once: true });

element.addEventListener("runvitals-view", ({ detail }) => history.replaceState(null, "", VIEW + detail.filter));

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
