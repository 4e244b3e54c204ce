import type { Headline, Problem, Session } from "./status.js";

export type * from "./status.js";

export type Column = "status" | "session" | "source" | "reason" | "model" | "activity";
export type ErrorCode = Problem["kind"] | "bad-attribute" | "bad-property" | "load-failed" | "crashed";

export interface BadgeEventMap {
  /** `problem` is there when the source is at fault. */
  "runvitals-error": CustomEvent<{ code: ErrorCode; message: string; problem?: Problem }>;
}

export interface ConsoleEventMap extends BadgeEventMap {
  /** The session whose details opened, or null when they close. */
  "runvitals-select": CustomEvent<{ session: Session | null }>;
  /** A `count` of zero is good news only if `outlook` is `all-clear`. */
  "runvitals-attention": CustomEvent<{ count: number; outlook: Headline; title: string }>;
  "runvitals-view": CustomEvent<{ filter: string }>;
}

/** A property that is kept in an attribute reads back as text. */
type Numeric = number | string | null;

interface CommonProperties {
  theme: "light" | "dark" | "auto" | null;
  compact: boolean;
  /** Fluent text, or its patterns by message id. */
  messages: string | Record<string, string> | null | undefined;
}

export interface ConsoleProperties extends CommonProperties {
  /** A gateway's `ws://` or `wss://` address. */
  gateway: string | null;
  /** Its token or password. Set it in the same task as `gateway`. */
  secret: string | null | undefined;
  /** An address that answers with a listing or a projection. */
  src: string | null;
  /** Seconds from one answer of `src` to the next request. */
  refresh: Numeric;
  /** Seconds that `src` has to answer. */
  timeout: Numeric;
  headers: HeadersInit | null | undefined;
  fetch: ((url: string, init: RequestInit) => Promise<Response>) | null | undefined;
  /** Anything that `project` takes. */
  data: object | string | null | undefined;
  /** The view, as a URL's query. */
  filter: string | null;
  columns: readonly Column[] | string | null;
  allowActions: boolean;
  /** Seconds that a `running` row may lack a live run. */
  grace: Numeric;
}

export interface BadgeProperties extends CommonProperties {
  /** A session of a projection, or a row of a listing. */
  session: object | string | null | undefined;
  /** The projection's `ts`. */
  now: Numeric;
}

export interface RunvitalsConsole extends ConsoleProperties {}
export class RunvitalsConsole extends HTMLElement {
  /** Tries again now: the wasm module, `src` or the gateway. */
  retry(): void;
}

export interface RunvitalsBadge extends BadgeProperties {}
export class RunvitalsBadge extends HTMLElement {
  /** Tries again to load the wasm module. */
  retry(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "runvitals-console": RunvitalsConsole;
    "runvitals-badge": RunvitalsBadge;
  }
  /** The events bubble, so any element, the document or the window can listen. */
  interface GlobalEventHandlersEventMap extends ConsoleEventMap {}
}
