import * as z from "zod/mini";

const descriptions = new Map<unknown, string>();

/**
 * Records a value's doc comment. A schema is copied first, since many fields share one. A plain
 * value has no identity, so its comment is recorded under the name of its property.
 */
export function described(value: unknown, description: string, name: string): unknown {
  if (value instanceof z.ZodMiniType) {
    const copy = z.clone(value);
    z.globalRegistry.add(copy, { description });
    return copy;
  }
  descriptions.set(typeof value === "object" ? value : name, description);
  return value;
}

/** The doc comment of a call, an event or a setting, or of a plain property by its name. */
export function descriptionOf(subject: object | string): string {
  return descriptions.get(subject) ?? "";
}
