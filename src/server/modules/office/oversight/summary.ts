import { DEFAULT_LANGUAGE, localeOf } from "../../../../protocol/language/languages";
import type { Texts } from "../../../../protocol/language/texts";
import { currencyOf } from "../../../../protocol/money/currency";
import { formatMoney } from "../../../../protocol/money/money";
import type { Settings } from "../../../../protocol/settings";
import { officeTranslator } from "../../../translate";

interface Deed {
  readonly call: string;
  /** As JSON. */
  readonly input: string;
  readonly username: string | null;
  readonly amount: number | null;
}

type Input = Partial<Record<"name" | "username" | "id" | "outcome" | "decision", string>> & {
  readonly texts?: Partial<Texts<{ title?: string; name?: string }>>;
  readonly prize?: { readonly amount?: number };
  readonly points?: number;
};

/** `POST /ops/withdrawals/:id/approve` is worded by `post_withdrawals_approve`. */
export const sentenceKey = (call: string): string =>
  call
    .replace(/\/ops|\/:\w+/g, "")
    .replace(/\W+/g, "_")
    .toLowerCase();

/** What an action was, in a sentence. One with no sentence stands under its call's name. */
export function summaryOf(deed: Deed, settings: Settings, language = DEFAULT_LANGUAGE): string {
  const { name, username, id, texts, prize, points, outcome, decision } = JSON.parse(
    deed.input,
  ) as Input;
  const amount = prize?.amount ?? deed.amount;
  const format = { currency: currencyOf(settings), locale: localeOf(language) };
  const key = `log.did.${sentenceKey(deed.call)}`;
  const variant = outcome ?? decision ?? (!id && !prize ? "all" : amount === null && "noAmount");

  return officeTranslator(language)(variant ? [`${key}_${variant}`, key] : [key], {
    defaultValue: deed.call,
    member: deed.username ?? username ?? "?",
    amount: amount === null ? "?" : formatMoney(amount, format),
    name: name ?? texts?.EN?.title ?? texts?.EN?.name ?? id ?? "",
    points,
  });
}
