// <runvitals-console>
import { asText } from "../json.js";
import { secretAfterProblem, settleSecret } from "../ui/runvitals_ui.js";
import { GuestElement, defineProperties } from "./element.js";
import { Guest } from "./guest.js";
import { CONSOLE } from "./interfaces.js";
import * as values from "./values.js";

/**
 * @import { Mounted } from "../ui/runvitals_ui.js"
 * @import { Role } from "./guest.js"
 */

/** @type {Set<string>} The names of the consoles that are on the page. */
const instances = new Set();

/** @implements {Role} */
class ConsoleRole {
  isBadge = false;
  /** Rust's record of which gateway the secret is for. */
  #routing = { secret: "" };
  /** @type {[gateway: string, secret: string | undefined][]} What each task set, until Rust is there to be told. */
  #unrouted = [];
  /** The last feed that was given to Rust, where the same one again would reconnect. */
  #connection = "";
  /** Its name while it is on the page. */
  #instance = "";
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    /** @type {Guest} */
    this.guest = new Guest(element, this);
  }

  /** @param {Set<string>} changed */
  settle(changed) {
    // Not when it is mounted: a later console can overtake one that waits for the wasm.
    if (this.#element.isConnected) this.#instance ||= this.#takeName();
    const { secret } = this.guest.properties;
    if (!changed.has("gateway") && !changed.has("secret")) return;
    this.#unrouted.push([this.#text("gateway"), changed.has("secret") ? (typeof secret === "string" ? secret : "") : undefined]);
  }

  request() {
    const { headers, fetch } = this.guest.properties;
    return { headers, fetch };
  }

  settings() {
    const { guest } = this;
    const [url, src] = [this.#text("gateway"), this.#text("src")];
    return {
      instance: this.#instance,
      // A gateway and a plain `src` go by their address. Nothing in `data` says where it came from.
      sourceId: url ? "" : src ? (src.match(/\?[^#]*/)?.[0] ?? "") : `${location.pathname} ${this.#instance}`,
      filter: guest.attribute("filter", values.filter) ?? "",
      columns: guest.attribute("columns", values.columns) ?? [],
      graceMs: guest.attribute("grace", values.secondsFrom(0)),
    };
  }

  /**
   * @param {Mounted} mounted
   * @param {(name: string) => boolean} isNew
   */
  supply(mounted, isNew) {
    const { guest } = this;
    const [url, src, data] = [this.#text("gateway"), this.#text("src"), guest.properties.data ?? null];
    const allowActions = guest.attribute("allow-actions", values.flag) ?? false;
    if (isNew("filter")) mounted.restoreView();
    this.#checkSecret();
    for (const task of this.#unrouted.splice(0)) this.#routing = settleSecret(this.#routing, ...task);
    const [refreshMs, timeoutMs] = ["refresh", "timeout"].map((name) => guest.attribute(name, values.secondsFrom(1)));
    const isClear = guest.checked("bad-attribute", "gateway, src and data", () => {
      values.expect([url, src, data !== null].filter(Boolean).length <= 1, "only one of them");
      return true;
    });

    if (!isClear) {
      this.#connection = "";
      mounted.feed({ failed: { detail: "only one of gateway, src and data may be set" } });
    } else if (url) {
      const gateway = { url, secret: this.#routing.secret, allowActions };
      if (this.#turnTo(JSON.stringify(gateway)) || isNew("retry")) mounted.feed({ gateway });
    } else if (src) {
      const polled = { url: src, refreshMs, timeoutMs };
      if (this.#turnTo(JSON.stringify(polled)) || isNew("retry")) mounted.feed({ polled });
    } else if (data === null) {
      if (this.#turnTo("nothing")) mounted.feed("waiting");
    } else if (this.#turnTo("data") || isNew("data")) {
      const json = guest.checked("bad-property", "data", () => asText(data));
      if (json === undefined) mounted.feed({ failed: { detail: "the data cannot be written as JSON" } });
      else mounted.feed({ listing: { name: "", json } });
    }
  }

  /** @param {Record<string, any>} event */
  hear({ select, attention, view, error }) {
    const { guest } = this;
    if (select) guest.tell("select", select);
    if (attention) guest.tell("attention", attention);
    if (view) guest.tell("view", view);
    if (!error) return;
    const tried = this.#routing.secret;
    this.#routing = secretAfterProblem(this.#routing, error.problem);
    if (this.#routing.secret !== tried) guest.changed();
    else guest.tell("error", { code: error.problem.kind, ...error });
  }

  stop() {
    instances.delete(this.#instance);
    [this.#instance, this.#connection] = ["", ""];
  }

  /** Its `id`, else the lowest number that is free, which is the same after a reload. */
  #takeName() {
    let name = this.#element.id;
    for (let number = 1; !name || instances.has(name); number++) name = `${this.#element.id}#${number}`;
    instances.add(name);
    return name;
  }

  /**
   * Leaves the present connection, unless it is this one. Says whether it did.
   * @param {string} connection
   */
  #turnTo(connection) {
    if (connection === this.#connection) return false;
    this.#connection = connection;
    return true;
  }

  #checkSecret() {
    const { guest } = this;
    const isAttribute = this.#element.hasAttribute("secret");
    guest.checked("bad-attribute", "secret attribute", () => values.expect(!isAttribute, "none: set the property"));
    guest.checked("bad-property", "secret", () => values.expect(typeof (guest.properties.secret ?? "") === "string", "a string"));
  }

  #text = (/** @type {string} */ name) => this.#element.getAttribute(name)?.trim() ?? "";
}

export class RunvitalsConsole extends GuestElement {
  static observedAttributes = Object.keys(CONSOLE.attributes);

  constructor() {
    super((element) => new ConsoleRole(element).guest);
  }
}

defineProperties(RunvitalsConsole.prototype, CONSOLE);
