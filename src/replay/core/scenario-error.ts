import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { isRecord, type Schema } from "./schema-walk";
import { placed, spell, type Wording, words } from "./wording";

const MAX_SHOWN = 80;
const MAX_LISTED = 16;
const FORMS: Partial<Record<string, string>> = {
  datetime: "2026-01-01T00:00:00Z",
  date: "2026-01-01",
};

/** A scenario that cannot be read or played. Its message names the line and the cause. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    readonly reason: Wording,
    readonly line?: number,
  ) {
    super(spell(placed(reason, line)));
  }
}

/** A value as JSON, cut short where it is long. */
export function show(value: unknown, maxLength = MAX_SHOWN): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** Names the word that was probably meant, or else all that would do. */
export function suggest(given: string, known: readonly string[]): Wording | undefined {
  if (known.length === 0) return undefined;
  const word = closest(given.slice(0, MAX_SHOWN), known);
  if (distance(given.slice(0, MAX_SHOWN), word) <= 2) return words("didYouMean", { word });
  return known.length > MAX_LISTED ? undefined : words("useOneOf", { words: known.join(", ") });
}

function explain(issue: z.core.$ZodIssue, subject: string, whole: unknown): Wording {
  const place = [subject, ...issue.path.map(String)].filter(Boolean).join(".");
  const value = issue.path.reduce<unknown>(
    (outer, key) => (isRecord(outer) || Array.isArray(outer) ? Reflect.get(outer, key) : undefined),
    whole,
  );
  if (issue.code === "unrecognized_keys")
    return words("noField", { place, field: show(issue.keys[0]) });
  if (value === undefined) return words("missing", { place });

  const about = { place, given: show(value) };
  const choices = "values" in issue ? issue.values : "options" in issue ? issue.options : undefined;
  if (Array.isArray(choices) && typeof value === "string")
    return words("unknownValue", about, suggest(value, choices.map(String)));
  if (issue.code === "too_big") return words("tooBig", { ...about, limit: String(issue.maximum) });
  if (issue.code === "too_small")
    return words("tooSmall", { ...about, limit: String(issue.minimum) });
  if (issue.code === "invalid_format") {
    const form = "prefix" in issue ? `${String(issue.prefix)}…` : (issue.pattern ?? issue.format);
    return words("wrongForm", { ...about, form: FORMS[issue.format] ?? form });
  }
  if (issue.code !== "invalid_type") return words("invalid", about);
  const form = issue.expected;
  return form === "int" ? words("notWhole", about) : words("wrongForm", { ...about, form });
}

/** Parses a part of a line, or throws an error that says which field is wrong, and how. */
export function check<S extends Schema>(schema: S, value: unknown, subject: string): z.output<S> {
  const { data, error } = z.safeParse(schema, value);
  const [issue] = error?.issues ?? [];
  if (issue) throw new ScenarioError(explain(issue, subject, value));
  return data as z.output<S>;
}

/** Does something on behalf of a line, which any error in it then names. */
export function onLine<T>(line: number | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof ScenarioError ? new ScenarioError(error.reason, line) : error;
  }
}
