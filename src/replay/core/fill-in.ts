import * as z from "zod/mini";
import { DEFAULT_SETTINGS } from "../../protocol/settings";
import { choicesOf, definitionOf, isRecord, type Schema } from "./schema-walk";

const fits = (schema: Schema, value: unknown): boolean => z.safeParse(schema, value).success;

/** Text for a field that was left out: the emptiest that its schema takes. */
function blankText(schema: Schema, place: string): string {
  const now = new Date().toISOString();
  const blanks = ["", place, now, now.slice(0, 10), DEFAULT_SETTINGS.currency];
  return blanks.find((text) => fits(schema, text)) ?? place;
}

/** Testers write an id as a number, and a time in their own zone. */
function asText(schema: Schema, given: unknown): unknown {
  const { format } = definitionOf(schema) as { format?: string };
  if (format !== "datetime") return typeof given === "number" ? String(given) : given;
  const isZoned =
    typeof given === "string" && /[+-]\d\d:\d\d$|^[\d-]{10}$|T\d\d:\d\dZ$/.test(given);
  return isZoned && !Number.isNaN(Date.parse(given)) ? new Date(given).toISOString() : given;
}

/**
 * Completes a sketch of a value with the blanks of its schema: 0, "", [], now, an enum's first
 * choice. What is given stays, even if it is wrong, so that parsing it then names the fault.
 */
export function fillIn(schema: Schema, given?: unknown, place = "mock"): unknown {
  const definition = definitionOf(schema);
  const isMissing = given === undefined;

  if ("innerType" in definition) {
    if (definition.type === "nullable" && (isMissing || given === null)) return null;
    const mayBeMissing = definition.type === "optional" || definition.type === "default";
    return isMissing && mayBeMissing ? undefined : fillIn(definition.innerType, given, place);
  }
  if (definition.type === "object") {
    if (!isMissing && !isRecord(given)) return given;
    const filled = { ...given };
    for (const [key, field] of Object.entries(definition.shape)) {
      const value = fillIn(field, filled[key], place);
      if (value !== undefined) filled[key] = value;
    }
    return filled;
  }
  if (definition.type === "array") {
    if (!Array.isArray(given)) return isMissing ? [] : given;
    return given.map((item, index) => fillIn(definition.element, item, `${place}-${index + 1}`));
  }
  if (definition.type === "union") {
    const tries = definition.options.map((option) => fillIn(option, given, place));
    return tries.find((filled) => fits(schema, filled)) ?? given;
  }
  if (definition.type === "intersection")
    return fillIn(definition.right, fillIn(definition.left, given, place), place);
  if (definition.type === "pipe") return fillIn(definition.in, given, place);
  if (definition.type === "string")
    return isMissing ? blankText(schema, place) : asText(schema, given);

  if (!isMissing) return given;
  return [...choicesOf(schema), 0, 1, false, {}].find((blank) => fits(schema, blank));
}

/** Lays a sketch over a whole value, field by field. A list replaces the list before it. */
export function overlay(whole: unknown, sketch: unknown): unknown {
  if (!isRecord(whole) || !isRecord(sketch)) return sketch === undefined ? whole : sketch;
  const laid = Object.entries(sketch).map(([key, value]) => [key, overlay(whole[key], value)]);
  return { ...whole, ...Object.fromEntries(laid) };
}
