// Makes the custom-elements manifest from the tables of docs/embedding.md. A test holds it against the code. Not shipped.

/**
 * The rows of the table under a heading, one for each name in a row's first cell.
 * @param {string} manual
 * @param {string} heading
 */
function table(manual, heading) {
  const section = manual.split(/^#+ /m).find((text) => text.split(/\r?\n/)[0] === heading);
  if (!section) throw new Error(`the manual has no section "${heading}"`);
  const rows = section.split(/\r?\n/).filter((line) => line.startsWith("| `"));
  return rows.flatMap((row) => {
    const cells = row.split(/(?<!\\)\|/).slice(1, -1).map((cell) => cell.trim().replaceAll("\\|", "|"));
    const [names, type, description] = [cells[0], cells.length > 2 ? cells[1].replaceAll("`", "") : "", cells[cells.length - 1]];
    return [...names.matchAll(/`(.+?)`/g)].map(([, name]) => ({ name, description, ...(type && { type: { text: type } }) }));
  });
}

/** @param {string} manual */
export function manifest(manual) {
  const rows = (/** @type {string[]} */ ...headings) => headings.flatMap((heading) => table(manual, heading));
  const declarations = ["Console", "Badge"].map((kind) => {
    const isOwn = (/** @type {string[]} */ ofBadge) => (/** @type {{ name: string }} */ row) => kind === "Console" || ofBadge.includes(row.name);
    const attributes = rows(`${kind} attributes`, "Attributes of both").map((row) => ({
      ...row,
      fieldName: row.name.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
    }));
    const reflected = attributes.map(({ name, fieldName, ...rest }) => ({ ...rest, name: fieldName, attribute: name, reflects: true }));
    const members = [...reflected, ...rows(`${kind} properties`, "Members of both")].map((row) =>
      row.name.endsWith("()") ? { kind: "method", name: row.name.slice(0, -2), description: row.description } : { kind: "field", ...row },
    );
    return {
      kind: "class",
      name: `Runvitals${kind}`,
      customElement: true,
      tagName: `runvitals-${kind.toLowerCase()}`,
      attributes,
      members,
      events: rows("Events").filter(isOwn(["runvitals-error"])).map((row) => ({ ...row, type: { text: `CustomEvent<${row.type?.text}>` } })),
      cssParts: rows("Parts").filter(isOwn(["badge", "reason"])),
      cssProperties: rows("Custom properties"),
    };
  });
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name } },
    { kind: "custom-element-definition", name: tagName, declaration: { name } },
  ]);
  return JSON.stringify({ schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: "elements.js", declarations, exports }] }, null, 2);
}
