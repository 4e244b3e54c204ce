// A ticket lets the tab read the sessions. Its frame has the origin `null`, which any site's frame can have too, so
// the gateway's cookie must not do that.

const DEFAULT_SECONDS = 30 * 60;
/** A person's ticket holds what they could see when they got it. It lasts no longer than the gateway's own cookie. */
const PERSONAL_SECONDS = 5 * 60;
const MOST_KEPT = 500;

export class Tickets {
  #seconds;
  /** @type {Map<string, { endsAt: number, visible: Set<string> | undefined }>} */
  #issued = new Map();

  constructor(seconds = DEFAULT_SECONDS) {
    this.#seconds = seconds;
  }

  /** @param {Set<string> | undefined} visible the only sessions that its holder may see */
  issue(visible) {
    for (const [ticket, { endsAt }] of this.#issued) {
      if (endsAt <= Date.now() || this.#issued.size >= MOST_KEPT) this.#issued.delete(ticket);
    }
    const ticket = crypto.randomUUID();
    this.#issued.set(ticket, { endsAt: Date.now() + 1000 * Math.min(this.#seconds, visible ? PERSONAL_SECONDS : Infinity), visible });
    return ticket;
  }

  /** @param {string} ticket */
  find(ticket) {
    const found = this.#issued.get(ticket);
    return found && found.endsAt > Date.now() ? found : undefined;
  }

  /** For when who may see a session has changed. */
  endPersonal() {
    for (const [ticket, { visible }] of this.#issued) if (visible) this.#issued.delete(ticket);
  }
}
