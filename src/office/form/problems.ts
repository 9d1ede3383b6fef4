import type * as z from "zod/mini";
import type { CallError } from "../../protocol/errors";
import { formatMoney, MAX_AMOUNT } from "../../protocol/money/money";
import { refusedField } from "../../widgets/form/refused-field";
import type { Problem } from "../../widgets/form/drafts";
import type { Words } from "../use-words";
import { type Cause, type Locale, toDraft } from "./draft";
import type { Shape, ShapeOf } from "./shape";

export function shapeAt(
  shape: Shape | undefined,
  [step, ...rest]: readonly string[],
): Shape | undefined {
  if (shape === undefined || step === undefined) return shape;
  if ("item" in shape) return shapeAt(shape.item, rest);
  if (shape.kind === "group") return shapeAt(shape.fields[step], rest);
  if (shape.kind !== "variants") return undefined;
  return shapeAt(Object.values(shape.groups).find((fields) => step in fields)?.[step], rest);
}

export function wordFault(cause: Cause, { t, portal }: Words, { currency }: Locale): string {
  if (cause === "required") return portal("common.required");
  if (cause === "notWhole" || cause === "notPercent" || cause === "notTime")
    return t(`form.${cause}`);
  const max = formatMoney(MAX_AMOUNT, { currency, locale: "en" });
  return portal(`amount.problems.${cause}`, { decimals: currency.decimals, max });
}

/** A limit is told in the unit in which its field is typed. */
export function wordIssue(
  issue: z.core.$ZodIssue,
  form: Shape,
  { t, rule }: Words,
  locale: Locale,
): string {
  if (issue.code !== "too_small" && issue.code !== "too_big") return rule(issue.message);

  const side = issue.code === "too_small" ? "least" : "most";
  const limit = Number(issue.code === "too_small" ? issue.minimum : issue.maximum);
  const shape = shapeAt(form, issue.path.map(String));
  if (!shape || !["amount", "rate", "whole"].includes(shape.kind))
    return t(`form.${side}.${issue.origin === "string" ? "characters" : "entries"}`, { limit });
  const typed = toDraft(shape, limit, locale) as string;
  return t(`form.${side}.value`, { limit: shape.kind === "rate" ? `${typed}%` : typed });
}

/** The server names the field that it refuses at the start of its message. */
export function wordRefusal(error: CallError, form: ShapeOf<"group">, words: Words): Problem {
  // Such as `register: line: …`, or `agentTypes, trialTypes: …`, where the first is meant.
  const [, named = refusedField(error.code, form.fields), rule] =
    /^([\w.]+(?:: \w+)?)(?:, \w+)*: (.+)/s.exec(error.message) ?? [];
  const path = named.split(/\.|: /);
  if (!shapeAt(form, path)) return { name: "", message: words.refusal(error) };
  const isRule = error.code === "invalid_request" && rule !== undefined;
  return { name: path.join("."), message: isRule ? words.rule(rule) : words.refusal(error) };
}
