import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { isRecord, type Schema } from "./schema-walk";

const MAX_SHOWN = 80;
const MAX_LISTED = 16;

/** A scenario that cannot be read or played. Its message names the line and the cause. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  constructor(
    readonly reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
  }
}

/** A value as JSON, cut short where it is long. */
export function show(value: unknown, maxLength = MAX_SHOWN): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** Names the word that was probably meant, or else all that would do. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const nearest = closest(word.slice(0, MAX_SHOWN), known);
  if (distance(word.slice(0, MAX_SHOWN), nearest) <= 2) return ` Did you mean "${nearest}"?`;
  return known.length > MAX_LISTED ? "" : ` Use one of: ${known.join(", ")}.`;
}

const { localeError } = en();

function explain(issue: z.core.$ZodIssue, subject: string, whole: unknown): string {
  const place = [subject, ...issue.path.map(String)].filter(Boolean).join(".");
  const given = issue.path.reduce<unknown>(
    (value, key) => (isRecord(value) || Array.isArray(value) ? Reflect.get(value, key) : undefined),
    whole,
  );
  if (issue.code === "unrecognized_keys") return `${place} has no field ${show(issue.keys[0])}.`;
  if (given === undefined) return `${place} is missing.`;

  const choices = "values" in issue ? issue.values : "options" in issue ? issue.options : undefined;
  if (Array.isArray(choices) && typeof given === "string")
    return `unknown ${place} ${show(given)}.${suggest(given, choices.map(String))}`;
  if (issue.code === "invalid_type" && issue.expected === "int")
    return `${place} is ${show(given)}, and must be a whole number. Amounts are in minor units: 10050 is 100.50.`;
  return `${place} is ${show(given)}. ${issue.message}.`;
}

/** Parses a part of a line, or throws an error that says which field is wrong, and how. */
export function check<S extends Schema>(schema: S, value: unknown, subject: string): z.output<S> {
  const { data, error } = z.safeParse(schema, value, { error: localeError });
  const [issue] = error?.issues ?? [];
  if (issue) throw new ScenarioError(explain(issue, subject, value));
  return data as z.output<S>;
}

/** Does something on behalf of a line, which any error in it then names. */
export function onLine<T>(line: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof ScenarioError ? new ScenarioError(error.reason, line) : error;
  }
}
