// <runvitals-badge>
import { asText } from "../json.js";
import { GuestElement, defineProperties } from "./element.js";
import { Guest } from "./guest.js";
import { BADGE } from "./interfaces.js";
import * as values from "./values.js";

/** @param {HTMLElement} element */
function badgeGuest(element) {
  /** @type {Guest} */
  const guest = new Guest(element, {
    isBadge: true,
    supply(mounted, isNew) {
      if (!isNew("session") && !isNew("now")) return;
      const [session, now] = [guest.properties.session ?? null, guest.attribute("now", values.number)];
      // The last badge must not stay if this session cannot be read.
      mounted.show();
      guest.checked("bad-property", "session", () => mounted.show(session === null ? undefined : asText(session), now));
    },
  });
  return guest;
}

export class RunvitalsBadge extends GuestElement {
  static observedAttributes = Object.keys(BADGE.attributes);

  constructor() {
    super(badgeGuest);
  }
}

defineProperties(RunvitalsBadge.prototype, BADGE);
