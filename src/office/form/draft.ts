import { TZDate } from "@date-fns/tz";
import { DEFAULT_LANGUAGE } from "../../protocol/language/languages";
import type { Currency } from "../../protocol/money/currency";
import { toDecimal } from "../../protocol/money/money";
import { type AmountProblem, parseMoney } from "../../protocol/money/parse-money";
import { parsePercent, toPercent } from "../../protocol/money/percent";
import { numberForm, parseWhole } from "../../protocol/typed-text";
import type { Fields, Shape } from "./shape";

/** A value as it is typed: its numbers and times are still text. */
export type Draft = string | boolean | readonly Draft[] | Drafts;
export interface Drafts {
  readonly [name: string]: Draft | undefined;
}

export interface Locale {
  readonly currency: Currency;
  readonly timeZone: string;
}

export type Cause = "required" | "notWhole" | "notPercent" | "notTime" | AmountProblem;

const mapValues = <A, B>(all: Readonly<Record<string, A>>, map: (one: A, name: string) => B) =>
  Object.fromEntries(Object.entries(all).map(([name, one]) => [name, map(one, name)]));

export const within = (name: string, step: string | number): string =>
  name ? `${name}.${step}` : String(step);
export const linesOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** What the controls show for a value, or for a new one. */
export function toDraft(shape: Shape, given: unknown, locale: Locale): Draft {
  const value = given ?? shape.initial ?? undefined;
  const items = (value ?? []) as unknown[];
  const parts = Object(value) as Record<string, unknown>;
  const draftsOf = (fields: Fields = {}): Drafts =>
    mapValues(fields, (part, name) => toDraft(part, parts[name], locale));

  if (shape.kind === "flag") return value === true;
  if (shape.kind === "choice")
    return (value as string | undefined) ?? (shape.empty ? "" : (shape.options[0] ?? ""));
  if (shape.kind === "set") return items as string[];
  if (shape.kind === "lines")
    return items.map((item) => toDraft(shape.item, item, locale) as string).join("\n");
  if (shape.kind === "list")
    return Array.from({ length: Math.max(items.length, shape.min) }, (_item, index) =>
      toDraft(shape.item, items[index], locale),
    );
  if (shape.kind === "languages")
    return mapValues(parts, (text) => toDraft(shape.item, text, locale));
  if (shape.kind === "group") return draftsOf(shape.fields);
  if (shape.kind === "variants") {
    const chosen = (parts[shape.by] ?? Object.keys(shape.groups)[0]) as string;
    return { ...draftsOf(shape.groups[chosen]), [shape.by]: chosen };
  }
  if (value === undefined) return "";
  if (shape.kind === "amount") return toDecimal(value as number, locale.currency);
  if (shape.kind === "rate") return toPercent(value as number);
  if (shape.kind !== "time") return (value as string | number).toString();
  return new TZDate(value as string, locale.timeZone).toISOString().slice(0, 16);
}

export function isBlank(draft: Draft | undefined): boolean {
  if (typeof draft === "object") return Object.values(draft).every(isBlank);
  return typeof draft === "string" ? draft.trim() === "" : !draft;
}

/** The schema says whether a number may be negative, and how large. */
function readText(
  { kind }: Shape,
  text: string,
  locale: Locale,
  fail: (cause: Cause) => null,
): unknown {
  const [, minus, digits = ""] = /^(?:(-)|\+)?\s*(.*)/s.exec(numberForm(text)) ?? [];
  const sign = minus ? -1 : 1;
  if (kind === "rate") return parsePercent(text, Infinity) ?? fail("notPercent");
  if (kind === "whole") {
    const whole = parseWhole(digits);
    return whole === undefined ? fail("notWhole") : sign * whole;
  }
  if (kind === "amount") {
    const parsed = parseMoney(digits, locale.currency);
    return parsed.ok ? sign * parsed.amount : fail(parsed.problem);
  }
  if (kind !== "time") return text.trim();
  const [year = NaN, month = 1, day = 1, hour = 0, minute = 0] = text.split(/\D/).map(Number);
  const atMs = +new TZDate(year, month - 1, day, hour, minute, locale.timeZone);
  return year >= 1970 && year <= 9999 ? new Date(atMs).toISOString() : fail("notTime");
}

/** Reads drafts back into a value, and collects what could not be read. */
export function fromDraft(form: Shape, drafts: Draft, locale: Locale) {
  const faults: { name: string; cause: Cause }[] = [];

  function read(shape: Shape, typed: Draft | undefined, name: string): unknown {
    const draft = typed ?? toDraft(shape, undefined, locale);
    const parts = draft as Drafts;
    function fail(cause: Cause): null {
      faults.push({ name, cause });
      return null;
    }
    const each = (item: Shape, all: readonly Draft[]): unknown[] =>
      all.map((one, at) => read(item, one, within(name, at)));
    function group(fields: Fields = {}): object {
      const values = mapValues(fields, (part, step) => read(part, parts[step], within(name, step)));
      return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
    }

    if (shape.kind === "flag") return draft;
    if (isBlank(draft) && shape.empty) return shape.empty === "null" ? null : undefined;
    if (shape.kind === "set") return draft;
    if (shape.kind === "lines") return each(shape.item, linesOf(draft as string));
    if (shape.kind === "list") return each(shape.item, draft as Draft[]);
    if (shape.kind === "languages") {
      const written = Object.keys(parts).filter((code) => !isBlank(parts[code]));
      const codes = [...(shape.empty ? [] : [DEFAULT_LANGUAGE]), ...written];
      return group(Object.fromEntries(codes.map((code) => [code, shape.item])));
    }
    if (shape.kind === "group") return group(shape.fields);
    if (shape.kind === "variants")
      return { [shape.by]: parts[shape.by], ...group(shape.groups[parts[shape.by] as string]) };
    return isBlank(draft) ? fail("required") : readText(shape, draft as string, locale, fail);
  }

  return { value: read(form, drafts, "") as object, faults };
}
