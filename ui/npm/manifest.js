// Prints custom-elements.json. Not shipped.
import { BADGE, CONSOLE, CSS_PROPERTIES, METHODS, propertyOf } from "./elements/interfaces.js";

/** @import { Interface, Typed } from "./elements/interfaces.js" */

/** @param {Record<string, string>} items */
const described = (items) => Object.entries(items).map(([name, description]) => ({ name, description }));

/** @param {Typed} items */
const typed = (items) => Object.entries(items).map(([name, [text, description]]) => ({ name, description, type: { text } }));

/** @param {Interface} element */
function declaration({ tagName, className, attributes, properties, events, parts }) {
  const reflected = typed(attributes).map((it) => ({ ...it, name: propertyOf(it.name), attribute: it.name, reflects: true }));
  return {
    kind: "class",
    name: className,
    customElement: true,
    tagName,
    attributes: typed(attributes).map((it) => ({ ...it, fieldName: propertyOf(it.name) })),
    members: [
      ...[...reflected, ...typed(properties)].map((it) => ({ kind: "field", ...it })),
      ...described(METHODS).map((it) => ({ kind: "method", ...it })),
    ],
    events: typed(events).map((it) => ({ ...it, type: { text: `CustomEvent<${it.type.text}>` } })),
    cssParts: described(parts),
    cssProperties: described(CSS_PROPERTIES),
  };
}

const declarations = [CONSOLE, BADGE].map(declaration);
const exports = declarations.flatMap(({ name, tagName }) => [
  { kind: "js", name, declaration: { name } },
  { kind: "custom-element-definition", name: tagName, declaration: { name } },
]);
console.log(JSON.stringify({ schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: "elements.js", declarations, exports }] }, null, 2));
