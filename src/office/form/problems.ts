import type * as z from "zod/mini";
import type { CallError } from "../../protocol/errors";
import { formatMoney, MAX_AMOUNT } from "../../protocol/money/money";
import type { Words } from "../use-words";
import { type Fault, type Locale, numberText, type Path } from "./draft";
import type { Shape } from "./shape";

export interface Problem {
  readonly path: Path;
  readonly message: string;
}

export const isWithin = ({ path }: Problem, part: Path): boolean =>
  part.every((step, index) => String(step) === String(path[index]));

function shapeAt(shape: Shape | undefined, [step, ...rest]: Path): Shape | undefined {
  if (shape === undefined || step === undefined) return shape;
  if ("item" in shape) return shapeAt(shape.item, rest);
  if (shape.kind === "group") return shapeAt(shape.fields[step], rest);
  if (shape.kind !== "variants") return undefined;
  return shapeAt(Object.values(shape.groups).find((fields) => step in fields)?.[step], rest);
}

export function wordFault({ path, cause }: Fault, { t, portal }: Words, locale: Locale): Problem {
  if (cause === "required") return { path, message: portal("common.required") };
  if (cause === "notWhole" || cause === "notPercent" || cause === "notTime")
    return { path, message: t(`form.${cause}`) };
  const max = formatMoney(MAX_AMOUNT, { ...locale, locale: "en" });
  const limits = { decimals: locale.currency.decimals, max };
  return { path, message: portal(`amount.problems.${cause}`, limits) };
}

/** A limit is told in the unit in which its field is typed. */
export function wordIssue(
  issue: z.core.$ZodIssue,
  form: Shape,
  { t, rule }: Words,
  locale: Locale,
): Problem {
  const path = issue.path as Path;
  if (issue.code !== "too_small" && issue.code !== "too_big")
    return { path, message: rule(issue.message) };

  const [side, bound] =
    issue.code === "too_small"
      ? (["least", Number(issue.minimum)] as const)
      : (["most", Number(issue.maximum)] as const);
  const shape = shapeAt(form, path);
  if (shape?.kind !== "number") {
    const counted = issue.origin === "string" ? "characters" : "entries";
    return { path, message: t(`form.${side}.${counted}`, { limit: bound }) };
  }
  const limit = numberText(shape, bound, locale) + (shape.unit === "percent" ? "%" : "");
  return { path, message: t(`form.${side}.value`, { limit }) };
}

/** The fields that a refusal with a code of its own is about. */
const BLAME: Partial<Record<string, string>> = {
  currency_in_use: "currency",
  username_taken: "username",
  operator_exists: "name",
  game_exists: "code",
  wrong_password: "oldPassword",
  invalid_code: "totp",
  insufficient_funds: "amount",
};

/** The server names the field that it refuses at the start of its message. */
export function wordRefusal(error: CallError, form: Shape, words: Words): Problem {
  // Such as `register: line: …`, or `agentTypes, trialTypes: …`, where the first is blamed.
  const [, named = BLAME[error.code], rule] =
    /^([\w.]+(?:: \w+)?)(?:, \w+)*: (.+)/s.exec(error.message) ?? [];
  const path = named?.split(/\.|: /) ?? [];
  if (!shapeAt(form, path)) return { path: [], message: words.refusal(error) };
  const isRule = error.code === "invalid_request" && rule !== undefined;
  return { path, message: isRule ? words.rule(rule) : words.refusal(error) };
}
