// What both elements share: their life in a host's page, and how they take its settings.
import { Mounted } from "../ui/runvitals_ui.js";
import * as values from "./values.js";
import { load, localeUrl, wasm } from "./wasm.js";

/** @import { ErrorCode } from "../types/elements.js" */

/** @type {Set<() => void>} */
const due = new Set();

/**
 * Runs it once, in a later task. By then the host has set all that belongs together, and has finished any move.
 * @param {() => void} update
 */
function soon(update) {
  if (due.size === 0) setTimeout(runDue);
  due.add(update);
}

function runDue() {
  const updates = [...due];
  due.clear();
  for (const update of updates) {
    try {
      update();
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @typedef {object} Role What sets one kind of element apart.
 * @property {boolean} isBadge
 * @property {(changed: Set<string>) => void} [settle] Called after each batch of changes, even off the page.
 * @property {() => object} [settings] Those beyond the common ones.
 * @property {(mounted: Mounted, isNew: (name: string) => boolean) => void} supply Gives Rust what to show.
 * @property {() => object} [request] The host's `headers` and `fetch`, for Rust to poll with.
 * @property {(event: any) => void} [hear] Takes each event from Rust.
 * @property {() => void} [stop]
 */

/** One element's state, kept apart so that none of it is a property of the element. */
export class Guest {
  /** @type {Record<string, any>} */
  properties = {};
  /** @type {Mounted | undefined} */
  mounted;
  /** @type {Set<string>} */
  #unsettled = new Set();
  /** @type {Set<string>} */
  #unsupplied = new Set();
  /** @type {Map<string, string>} The last complaint about each name, so that none is repeated. */
  #complaints = new Map();
  /** As text, to tell whether they have changed. */
  #lastSettings = "";
  #isLoading = false;
  #element;
  #role;

  /**
   * @param {HTMLElement} element
   * @param {Role} role
   */
  constructor(element, role) {
    this.#element = element;
    this.#role = role;
    element.addEventListener("runvitals-crash", () => {
      wasm.hasCrashed = true;
      this.changed();
    });
  }

  /** @param {string} [name] */
  changed(name) {
    if (name) for (const names of [this.#unsettled, this.#unsupplied]) names.add(name);
    soon(this.#update);
  }

  /**
   * An attribute's value. A bad one is reported, and then counts as absent. So does a blank, except for a flag.
   * @template T
   * @param {string} name
   * @param {(text: string, name: string) => T} read
   */
  attribute(name, read) {
    const text = this.#element.getAttribute(name)?.trim();
    return this.checked("bad-attribute", name, () => (text || (text === "" && values.FLAGS.includes(name)) ? read(text, name) : undefined));
  }

  /**
   * @template T
   * @param {ErrorCode} code
   * @param {string} name
   * @param {() => T} read
   */
  checked(code, name, read) {
    try {
      const value = read();
      this.#complaints.delete(name);
      return value;
    } catch (error) {
      const message = `${name}: ${messageOf(error)}`;
      if (this.#complaints.get(name) !== message) this.tell("error", { code, message });
      this.#complaints.set(name, message);
    }
  }

  /**
   * Waits for Rust to return, since a listener may call straight back in.
   * @param {string} name
   * @param {object} detail
   */
  tell(name, detail) {
    queueMicrotask(() => this.#element.dispatchEvent(new CustomEvent(`runvitals-${name}`, { detail, bubbles: true, composed: true })));
  }

  #update = () => {
    this.#role.settle?.(this.#unsettled);
    this.#unsettled = new Set();
    if (!this.#element.isConnected) return this.#unmount();
    if (wasm.hasCrashed) return this.#giveUp();
    if (!wasm.isLoaded) return void this.#load();

    const [wasMounted, changed, settings] = [Boolean(this.mounted), this.#unsupplied, this.#readSettings()];
    this.#unsupplied = new Set();
    const emit = (/** @type {object} */ event) => this.#role.hear?.(event);
    const fingerprint = JSON.stringify(settings);
    if (fingerprint !== this.#lastSettings) this.mounted?.configure(settings);
    this.mounted ??= new Mounted(this.#element, this.#role.isBadge, settings, emit, localeUrl, () => this.#role.request?.());
    this.#lastSettings = fingerprint;
    this.#role.supply(this.mounted, (name) => !wasMounted || changed.has(name));
  };

  /** Built from named fields alone, so that no host can set `ownsPage`. */
  #readSettings() {
    return {
      lang: this.attribute("lang", values.language),
      theme: this.attribute("theme", values.theme),
      compact: this.attribute("compact", values.flag) ?? false,
      messages: this.checked("bad-property", "messages", () => values.fluent(this.properties.messages ?? "")) ?? "",
      ...this.#role.settings?.(),
    };
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      await load();
      this.changed();
    } catch (error) {
      this.tell("error", { code: "load-failed", message: `cannot load the wasm module: ${messageOf(error)}` });
    }
    this.#isLoading = false;
  }

  #giveUp() {
    this.checked("crashed", "runvitals", () => {
      throw new Error("it has crashed, and stays off until the page is reloaded");
    });
    this.#release();
  }

  #unmount() {
    this.#complaints.clear();
    this.#release();
  }

  #release() {
    const { mounted } = this;
    this.mounted = undefined;
    this.#role.stop?.();
    mounted?.free();
  }
}
