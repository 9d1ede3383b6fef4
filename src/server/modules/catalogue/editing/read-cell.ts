import * as z from "zod/mini";
import type { ImportProblem } from "../../../../protocol/games/catalogue-calls";
import { GAME_TYPES, SUB_CATEGORIES } from "../../../../protocol/games/catalogue";
import { PPM } from "../../../../protocol/agents/contract-terms";
import type { Currency } from "../../../../protocol/money/currency";
import { toDecimal, toMinorUnits } from "../../../../protocol/money/money";
import { parseMoney } from "../../../../protocol/money/parse-money";
import { parsePercent } from "../../../../protocol/money/percent";
import { numberForm } from "../../../../protocol/typed-text";
import { bare, type Field, schemaOf } from "./columns";
import type { Cause } from "./problems";
import { asTyped, isUnclear, type Marks } from "./sheet-numbers";

export type Reading =
  { readonly value: unknown } | { readonly fault: Pick<ImportProblem, "cause" | "detail"> };

const fault = (cause: Cause, detail = ""): Reading => ({ fault: { cause, detail } });

const YES = ["yes", "y", "true", "1", "x", "on", "oo", "ใช่", "จริง"];
const NO = ["no", "n", "false", "0", "off", "hindi", "ไม่", "ไม่ใช่", "เท็จ"];

/** A spreadsheet's way of keeping a cell as text, such as a code with zeros before it. */
const unguarded = (text: string): string =>
  /^="(.*)"$/s.exec(text)?.[1] ?? text.replace(/^'(?=\s*[=+\-@＝＋－＠]|\d+$)/, "");

/** What a formula that has failed, or a column that is too narrow, leaves in a cell. */
const SHEET_ERROR = /^(#[A-Z/0]+[!?]|#N\/A|#{3,}|Err:\d{3})$/;

function readChoice(text: string, choices: readonly string[]): Reading {
  const value = choices.find((choice) => bare(choice) === bare(text));
  return value ? { value } : fault("notChoice", choices.join(", "));
}

function readChecked(field: Field, value: unknown, otherwise: Reading): Reading {
  return schemaOf(field).safeParse(value).success ? { value } : otherwise;
}

function readWhole(field: Field, text: string): Reading {
  const digits = /^(\d+|\d{1,3}(?:[, ]\d{3})+)$/.exec(asTyped(text))?.[1];
  const value = Number(digits?.replace(/\D/g, ""));
  if (schemaOf(field).safeParse(value).success) return { value };
  const { minimum, maximum } = z.toJSONSchema(schemaOf(field));
  return fault("notNumber", [minimum, maximum].join("–"));
}

function readName(text: string): Reading {
  if (/\?{3}/.test(text)) return fault("lostLetters");
  return readChecked("name", text.replace(/\s+/g, " ").normalize(), fault("tooLong", "100"));
}

/** One cell as its field's value. An empty one is `undefined`. */
export function readCell(field: Field, cell: string, currency: Currency, marks: Marks): Reading {
  const text = unguarded(cell).trim();
  if (text === "") return { value: undefined };
  if (/\ufffd|[^\P{Cc}\s]|\p{Surrogate}/u.test(text)) return fault("brokenText");
  if (SHEET_ERROR.test(text)) return fault("sheetError");

  switch (field) {
    case "code":
    case "vendor":
    case "provider":
      return readChecked(field, text, fault("notCode"));
    case "name":
    case "vendorName":
      return readName(text);
    case "image":
      return readChecked(field, text, fault("notAddress"));
    case "gameType":
      return readChoice(text, GAME_TYPES);
    case "subCategory":
      return readChoice(text, SUB_CATEGORIES);
    case "lines":
    case "drawMinutes":
    case "position":
      return isUnclear(text, marks, 0) ? fault("unclearMark") : readWhole(field, text);
    case "minBet": {
      if (isUnclear(text, marks, currency.decimals)) return fault("unclearMark");
      const parsed = parseMoney(asTyped(text), currency);
      if (parsed.ok) return { value: parsed.amount };
      return fault("notAmount", toDecimal(toMinorUnits(10, currency), currency));
    }
    case "returnPpm": {
      // 0.96 is a fraction in one sheet and a percentage in another, so it is refused.
      const value = parsePercent(asTyped(text).replace(",", "."));
      return value !== undefined && value >= PPM / 2 ? { value } : fault("notPercent");
    }
    case "hot":
    case "isNew":
    case "trial":
    case "maintenance":
    case "enabled": {
      const word = numberForm(text).toLowerCase();
      return [...YES, ...NO].includes(word) ? { value: YES.includes(word) } : fault("notYesOrNo");
    }
  }
}
