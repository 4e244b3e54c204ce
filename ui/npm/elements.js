// Defines the custom elements. docs/embedding.md is the reference.
import { RunvitalsBadge } from "./elements/badge.js";
import { RunvitalsConsole } from "./elements/console.js";

// A server has no registry, and a second copy of the package leaves the first in place.
for (const [name, element] of Object.entries({ "runvitals-console": RunvitalsConsole, "runvitals-badge": RunvitalsBadge })) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

export { RunvitalsBadge, RunvitalsConsole };
