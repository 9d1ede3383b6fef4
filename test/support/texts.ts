export const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

export const placeholders = (tree) =>
  Object.fromEntries(
    flatten(tree).map(([key, text]) => [key, (text.match(/{{\w+}}/g) ?? []).sort()]),
  );

/** Tells whether any of these source files names a key, whole or through a template. */
export function keysAskedBy(sources) {
  const asked = Object.values(sources)
    .flatMap((source) => [...source.matchAll(/["`]([a-z]\w*\.(?:[\w.]|\$\{[^}]*\})+)["`]/gi)])
    .map(([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+")}$`));
  return (key) => asked.some((pattern) => pattern.test(key));
}
