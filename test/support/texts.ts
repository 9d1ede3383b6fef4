import { keysAskedBy as askedBy } from "../../src/tooling/asked-keys";

export const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

export const placeholders = (tree) =>
  Object.fromEntries(
    flatten(tree).map(([key, text]) => [key, (text.match(/{{\w+}}/g) ?? []).sort()]),
  );

export const keysAskedBy = (sources) => askedBy(Object.values(sources));
