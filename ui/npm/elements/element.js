// The DOM's side of an element: its callbacks and accessors, which only pass changes on to its Guest.
import { propertyOf } from "./interfaces.js";
import { FLAGS } from "./values.js";

/**
 * @import { Guest } from "./guest.js"
 * @import { Interface } from "./interfaces.js"
 */

/** A server has no DOM. */
const Base = globalThis.HTMLElement ?? /** @type {never} */ (class {});

/** @type {WeakMap<HTMLElement, Guest>} */
const guests = new WeakMap();
const guestOf = (/** @type {HTMLElement} */ element) => /** @type {Guest} */ (guests.get(element));

export class GuestElement extends Base {
  /** @param {(element: HTMLElement) => Guest} makeGuest */
  constructor(makeGuest) {
    super();
    guests.set(this, makeGuest(this));
  }

  connectedCallback() {
    // A property that was set before the upgrade hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (Object.hasOwn(Object.getPrototypeOf(this), name) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    guestOf(this).changed();
  }

  disconnectedCallback() {
    guestOf(this).changed();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    // The user may have changed the view, so the same filter again is news.
    if (before !== after || name === "filter") guestOf(this).changed(name);
  }

  retry() {
    guestOf(this).changed("retry");
  }
}

/**
 * Gives a class a property for each attribute, and those that have none. React and Vue set a property if they find one.
 * @param {GuestElement} prototype
 * @param {Interface} element
 */
export function defineProperties(prototype, { attributes, properties }) {
  /** @type {(name: string, accessors: PropertyDescriptor & ThisType<HTMLElement>) => void} */
  const define = (name, accessors) => Object.defineProperty(prototype, name, { configurable: true, ...accessors });
  for (const name of Object.keys(properties)) {
    define(name, {
      get() {
        return guestOf(this).properties[name];
      },
      set(value) {
        guestOf(this).properties[name] = value;
        guestOf(this).changed(name);
      },
    });
  }
  // Every element already has `lang`.
  for (const name of Object.keys(attributes).filter((name) => name !== "lang")) {
    define(propertyOf(name), {
      get() {
        const text = this.getAttribute(name);
        return FLAGS.includes(name) ? ["", "true", name].some((on) => on === text?.trim()) : text;
      },
      set(value) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}
