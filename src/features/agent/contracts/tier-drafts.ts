import type { i18n as I18n } from "i18next";
import { readAmount } from "../../../i18n/read-amount";
import { MAX_ACTIVE_MEMBERS, type Tier } from "../../../protocol/agents/contract-terms";
import type { Currency } from "../../../protocol/money/currency";
import { MAX_AMOUNT } from "../../../protocol/money/money";
import { parsePercent } from "../../../protocol/money/percent";
import { parseWhole } from "../../../protocol/typed-text";

export type TierField = keyof Tier;
/** A tier as it is typed. An empty threshold is zero. */
export type TierDraft = Partial<Record<TierField, string>>;

interface Reading {
  readonly value?: number;
  readonly problem?: string;
}

function readField(field: TierField, text: string, currency: Currency, i18n: I18n): Reading {
  const { t } = i18n;
  if (!field.startsWith("min")) {
    const value = parsePercent(text);
    return value === undefined ? { problem: t("contracts.editor.badRate") } : { value };
  }
  if (text.trim() === "") return { value: 0 };
  if (field === "minActiveMembers") {
    const value = parseWhole(text) ?? Infinity;
    return value <= MAX_ACTIVE_MEMBERS ? { value } : { problem: t("contracts.editor.badCount") };
  }
  const { amount, problem } = readAmount(text, { currency, min: 0, max: MAX_AMOUNT }, i18n);
  return { value: amount, problem };
}

export interface ReadTier {
  /** Absent while any field has a problem. */
  readonly tier?: Tier;
  /** As far as they could be read. */
  readonly thresholds: Tier;
  readonly problems: TierDraft;
}

export function readTier(
  draft: TierDraft,
  fields: readonly TierField[],
  currency: Currency,
  i18n: I18n,
): ReadTier {
  const tier: Tier = { minValidBet: 0, minActiveMembers: 0 };
  const problems: TierDraft = {};
  for (const field of fields) {
    const { value, problem } = readField(field, draft[field] ?? "", currency, i18n);
    if (value === undefined) problems[field] = problem;
    else tier[field] = value;
  }
  return {
    tier: Object.keys(problems).length === 0 ? tier : undefined,
    thresholds: tier,
    problems,
  };
}
