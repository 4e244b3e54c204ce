// What each element offers its host. The classes take their attributes and properties from here, and
// custom-elements.json is written from it.

/**
 * @typedef {Record<string, [type: string, description: string]>} Typed
 *
 * @typedef {object} Interface
 * @property {string} tagName
 * @property {string} className
 * @property {Typed} attributes Each is also a property, in camel case.
 * @property {Typed} properties Those that have no attribute.
 * @property {Typed} events The type is that of `detail`.
 * @property {Record<string, string>} parts
 */

/** @param {string} attribute */
export const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

export const METHODS = { retry: "Tries again now: the wasm module after a failed load, `src`, or the gateway" };

export const CSS_PROPERTIES = {
  "--runvitals-background": "The colour behind the console",
  "--runvitals-surface": "The colour of cards and rows",
  "--runvitals-text": "The colour of text",
  "--runvitals-muted": "The colour of secondary text",
  "--runvitals-border": "The colour of lines",
  "--runvitals-accent": "The colour of links, focus and what is running",
  "--runvitals-failure": "The colour of Blocked and Failed",
  "--runvitals-caution": "The colour of Stale and of warnings",
  "--runvitals-success": "The colour of Done",
  "--runvitals-font": "The font family",
  "--runvitals-mono-font": "The font family of keys and commands",
  "--runvitals-font-size": "The size that all others follow",
  "--runvitals-radius": "The radius of corners",
};

/** @type {Omit<Interface, "tagName" | "className">} */
const COMMON = {
  attributes: {
    lang: ["string", "A language tag"],
    theme: ['"light" | "dark" | "auto"', "The colour scheme"],
    compact: ["boolean", "A denser console, or a badge that gives its reason only to screen readers"],
  },
  properties: { messages: ["string | Record<string, string>", "Your own wording, as Fluent text or as patterns by id"] },
  events: { "runvitals-error": ["{ code: ErrorCode, message: string, problem?: Problem }", "Something fails"] },
  parts: { badge: "A status or flag", reason: "Why a session has its status" },
};

/** @type {Interface} */
export const CONSOLE = {
  tagName: "runvitals-console",
  className: "RunvitalsConsole",
  attributes: {
    gateway: ["string", "A gateway's `wss://` address, or `ws://` on loopback"],
    src: ["string", "An address to poll for a listing or a projection"],
    refresh: ["number", "Seconds from one answer of `src` to the next request"],
    timeout: ["number", "Seconds that `src` has to answer"],
    filter: ["string", "The view, as a query such as `status=stale,blocked&agent=main`"],
    columns: ["string", "The columns to show, with commas or spaces between"],
    "allow-actions": ["boolean", "Offers actions on a `gateway`, and asks it for `operator.admin`"],
    grace: ["number", "Seconds that a `running` row may lack a live run before it is Stale"],
    ...COMMON.attributes,
  },
  properties: {
    secret: ["string", "The gateway's token or password"],
    data: ["object | string", "Anything that `project` takes"],
    headers: ["HeadersInit", "Sent with each request for `src`"],
    fetch: ["(url: string, init: RequestInit) => Promise<Response>", "Used for `src` in place of the browser's"],
    ...COMMON.properties,
  },
  events: {
    "runvitals-select": ["{ session: Session | null }", "A session's details open or close"],
    "runvitals-attention": ["{ count: number, outlook: Headline, title: string }", "The findings change. A zero is good news only if `outlook` is `all-clear`."],
    "runvitals-view": ["{ filter: string }", "The view changes"],
    ...COMMON.events,
  },
  parts: {
    console: "The whole",
    header: "The top bar",
    notice: "A warning",
    summary: "The headline",
    findings: "The list of findings",
    finding: "One finding",
    chart: "The chart",
    toolbar: "The filters",
    search: "The search field",
    chip: "One filter",
    table: "The sessions",
    row: "One session",
    detail: "A session's details",
    dialog: "A dialog",
    button: "Any button",
    ...COMMON.parts,
  },
};

/** @type {Interface} */
export const BADGE = {
  ...COMMON,
  tagName: "runvitals-badge",
  className: "RunvitalsBadge",
  attributes: { now: ["number", "The projection's or listing's `ts`, which ages count from"], ...COMMON.attributes },
  properties: { session: ["object | string", "A session of a projection, or a row of a listing"], ...COMMON.properties },
};
