import * as z from "zod/mini";
import { isRecord } from "./schema-walk";

/** What may stand in an `expect` in place of a value. Where there are several, all must hold. */
export const matcherSchema = z.strictObject({
  contains: z.optional(z.unknown()),
  atLeast: z.optional(z.number()),
  atMost: z.optional(z.number()),
  absent: z.optional(z.boolean()),
});
type Matcher = z.output<typeof matcherSchema>;

export const MATCHER_NAMES = Object.keys(matcherSchema.shape);

export function isMatcher(expected: unknown): expected is Matcher {
  return isRecord(expected) && MATCHER_NAMES.some((name) => Object.hasOwn(expected, name));
}

function holds(actual: unknown, part: unknown): boolean {
  if (Array.isArray(actual)) return actual.some((item) => matches(item, part));
  return typeof actual === "string" && typeof part === "string" && actual.includes(part);
}

function satisfies(actual: unknown, { contains, atLeast, atMost, absent }: Matcher): boolean {
  const size = typeof actual === "number" ? actual : Array.isArray(actual) ? actual.length : NaN;
  return (
    (contains === undefined || holds(actual, contains)) &&
    (atLeast === undefined || size >= atLeast) &&
    (atMost === undefined || size <= atMost) &&
    (absent === undefined || absent === ((actual ?? null) === null))
  );
}

/** An expected object need name only some of the fields, but an empty one stands for itself. */
export function matches(actual: unknown, expected: unknown): boolean {
  if (isMatcher(expected)) return satisfies(actual, expected);
  if (Array.isArray(expected) && Array.isArray(actual))
    return (
      actual.length === expected.length && expected.every((one, at) => matches(actual[at], one))
    );
  if (!isRecord(expected) || !isRecord(actual)) return actual === expected;
  const named = Object.keys(expected);
  if (named.length === 0) return Object.keys(actual).length === 0;
  return named.every((key) => matches(actual[key], expected[key]));
}

/** The part of a value that an expectation is about, which is all that a failure needs to show. */
export function namedPart(actual: unknown, expected: unknown): unknown {
  if (isMatcher(expected)) return namedPart(actual, [expected.contains]);
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => namedPart(item, expected[index] ?? expected[0]));
  if (!isRecord(actual) || !isRecord(expected) || Object.keys(expected).length === 0) return actual;
  return Object.fromEntries(
    Object.keys(expected).map((key) => [key, namedPart(actual[key], expected[key])]),
  );
}
