import { TZDate } from "@date-fns/tz";
import type { Currency } from "../../protocol/money/currency";
import { DEFAULT_LANGUAGE } from "../../protocol/language/languages";
import { toDecimal } from "../../protocol/money/money";
import { type AmountProblem, parseMoney } from "../../protocol/money/parse-money";
import { parsePercent, toPercent } from "../../protocol/money/percent";
import { numberForm } from "../../protocol/typed-text";
import type { Fields, Shape, ShapeOf } from "./shape";

/** A value as it is typed: its numbers and times are still text. */
export type Draft = string | boolean | readonly Draft[] | Drafts;
export interface Drafts {
  readonly [name: string]: Draft | undefined;
}

export type Path = readonly (string | number)[];

export interface Locale {
  readonly currency: Currency;
  readonly timeZone: string;
}

export interface Fault {
  readonly path: Path;
  readonly cause: "required" | "notWhole" | "notPercent" | "notTime" | AmountProblem;
}

type Values = Readonly<Partial<Record<string, unknown>>>;

const mapValues = <A, B>(all: Readonly<Record<string, A>>, map: (one: A, name: string) => B) =>
  Object.fromEntries(Object.entries(all).map(([name, one]) => [name, map(one, name)]));

export function numberText({ unit }: ShapeOf<"number">, value: number, locale: Locale): string {
  if (unit === "money") return toDecimal(value, locale.currency);
  return unit === "percent" ? toPercent(value) : String(value);
}

function draftsOf(fields: Fields, value: unknown, locale: Locale): Drafts {
  return mapValues(fields, (shape, name) =>
    toDraft(shape, (Object(value) as Values)[name], locale),
  );
}

/** What the controls show for a value, or for a new one. */
export function toDraft(shape: Shape, given: unknown, locale: Locale): Draft {
  const value = given ?? shape.initial ?? undefined;
  const items = (value ?? []) as unknown[];
  switch (shape.kind) {
    case "text":
      return (value as string | undefined) ?? "";
    case "number":
      return value === undefined ? "" : numberText(shape, value as number, locale);
    case "time":
      return value ? new TZDate(value as string, locale.timeZone).toISOString().slice(0, 16) : "";
    case "flag":
      return value === true;
    case "choice":
      return (value as string | undefined) ?? (shape.empty ? "" : (shape.options[0] ?? ""));
    case "set":
      return items as string[];
    case "lines":
      return items.map((item) => toDraft(shape.item, item, locale) as string).join("\n");
    case "list":
      return Array.from({ length: Math.max(items.length, shape.min) }, (_item, index) =>
        toDraft(shape.item, items[index], locale),
      );
    case "languages":
      return mapValues(Object(value) as Values, (text) => toDraft(shape.item, text, locale));
    case "group":
      return draftsOf(shape.fields, value, locale);
    case "variants": {
      const chosen = ((Object(value) as Values)[shape.by] ??
        Object.keys(shape.groups)[0]) as string;
      return { ...draftsOf(shape.groups[chosen] ?? {}, value, locale), [shape.by]: chosen };
    }
  }
}

export function isBlank(draft: Draft | undefined): boolean {
  if (typeof draft === "object") return Object.values(draft).every(isBlank);
  return typeof draft === "string" ? draft.trim() === "" : !draft;
}

/** Reads drafts back into values, and collects what could not be read. */
export class DraftReader {
  readonly faults: Fault[] = [];

  constructor(private readonly locale: Locale) {}

  read(shape: Shape, typed: Draft | undefined, path: Path = []): unknown {
    const draft = typed ?? toDraft(shape, undefined, this.locale);
    if (shape.kind === "flag") return draft;
    if (isBlank(draft) && shape.empty) return shape.empty === "null" ? null : undefined;
    if (isBlank(draft) && typeof draft === "string" && shape.kind !== "lines")
      return this.fail(path, "required");

    switch (shape.kind) {
      case "text":
        return (draft as string).trim();
      case "choice":
      case "set":
        return draft;
      case "number":
        return this.number(shape, numberForm(draft as string), path);
      case "time":
        return this.time(draft as string, path);
      case "lines":
        return (draft as string)
          .split(/[\s,]+/)
          .filter(Boolean)
          .map((line, index) => this.read(shape.item, line, [...path, index]));
      case "list":
        return (draft as Draft[]).map((item, at) => this.read(shape.item, item, [...path, at]));
      case "languages": {
        const written = Object.entries(draft as Drafts).filter(([, text]) => !isBlank(text));
        const codes = [
          ...(shape.empty ? [] : [DEFAULT_LANGUAGE]),
          ...written.map(([code]) => code),
        ];
        const fields = Object.fromEntries(codes.map((code) => [code, shape.item]));
        return this.group(fields, draft as Drafts, path);
      }
      case "group":
        return this.group(shape.fields, draft as Drafts, path);
      case "variants": {
        const chosen = (draft as Drafts)[shape.by] as string;
        const fields = this.group(shape.groups[chosen] ?? {}, draft as Drafts, path);
        return { [shape.by]: chosen, ...fields };
      }
    }
  }

  private group(fields: Fields, drafts: Drafts, path: Path): object {
    const values = mapValues(fields, (shape, name) =>
      this.read(shape, drafts[name], [...path, name]),
    );
    return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  }

  /** The schema says whether it may be negative, and how large. */
  private number({ unit }: ShapeOf<"number">, text: string, path: Path): unknown {
    const digits = text.replace(/^[-−+]\s*/, "");
    const sign = /^[-−]/.test(text) ? -1 : 1;
    if (unit === "money") {
      const parsed = parseMoney(digits, this.locale.currency);
      return parsed.ok ? sign * parsed.amount : this.fail(path, parsed.problem);
    }
    if (unit === "percent") return parsePercent(text, Infinity) ?? this.fail(path, "notPercent");
    const isWhole = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(digits);
    return isWhole ? sign * Number(digits.replaceAll(",", "")) : this.fail(path, "notWhole");
  }

  /** A wall-clock time in the merchant's zone, whatever zone the browser is in. */
  private time(text: string, path: Path): unknown {
    const [year = NaN, month = 1, day = 1, hour = 0, minute = 0] = text.split(/\D/).map(Number);
    const atMs = +new TZDate(year, month - 1, day, hour, minute, this.locale.timeZone);
    return year >= 1970 && year <= 9999 ? new Date(atMs).toISOString() : this.fail(path, "notTime");
  }

  private fail(path: Path, cause: Fault["cause"]): null {
    this.faults.push({ path, cause });
    return null;
  }
}
