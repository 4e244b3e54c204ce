// Defines the custom elements. docs/embedding.md is the reference.
import { RunvitalsBadge } from "./elements/badge.js";
import { RunvitalsConsole } from "./elements/console.js";
import { BADGE, CONSOLE } from "./elements/interfaces.js";

// A server has no registry, and a second copy of the package leaves the first in place.
for (const [name, element] of Object.entries({ [CONSOLE.tagName]: RunvitalsConsole, [BADGE.tagName]: RunvitalsBadge })) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

export { RunvitalsBadge, RunvitalsConsole };
