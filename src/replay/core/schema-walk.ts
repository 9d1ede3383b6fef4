import type * as z from "zod/mini";

export type Schema = z.core.$ZodType;

export const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The plain forms that a value may take, with `optional`, unions and the like opened up. */
export function formsOf(schema: Schema): Schema[] {
  const definition = definitionOf(schema);
  if ("innerType" in definition) return formsOf(definition.innerType);
  if (definition.type === "union") return definition.options.flatMap(formsOf);
  if (definition.type === "pipe") return formsOf(definition.in);
  if (definition.type === "intersection")
    return [definition.left, definition.right].flatMap(formsOf);
  return [schema];
}

/** The names of the fields that any of these schemas has. */
export function fieldsOf(schemas: readonly Schema[]): string[] {
  const names = schemas
    .flatMap(formsOf)
    .map(definitionOf)
    .flatMap((definition) => (definition.type === "object" ? Object.keys(definition.shape) : []));
  return [...new Set(names)];
}

/** The schemas of one field or item. There are none if no such value can have it. */
export function inside(schemas: readonly Schema[], key: string): Schema[] {
  return schemas.flatMap(formsOf).flatMap((form) => {
    const definition = definitionOf(form);
    if (definition.type === "unknown") return [form];
    if (definition.type === "record") return [definition.valueType];
    if (definition.type === "array") return /^\d+$/.test(key) ? [definition.element] : [];
    if (definition.type !== "object" || !Object.hasOwn(definition.shape, key)) return [];
    return definition.shape[key] ?? [];
  });
}

/** The values of an enum or a literal. Any other schema has none. */
export function choicesOf(schema: Schema): unknown[] {
  const definition = definitionOf(schema);
  if (definition.type === "enum") return Object.values(definition.entries);
  return definition.type === "literal" ? definition.values : [];
}
