import { currencyOf } from "../../../protocol/money/currency";
import type { EventType } from "../../../protocol/events";
import { localeOf } from "../../../protocol/language/languages";
import { formatMoney } from "../../../protocol/money/money";
import type { Tx } from "../../services";
import { translatorFor } from "../../translate";
import { getMember } from "../identity";
import { postMessage } from "./messages";

type LetterName =
  | "applicationRejected"
  | `chat${"Muted" | "Unmuted"}`
  | "activityRejected"
  | "joinedTeam"
  | `identity${"Approved" | "Rejected"}`
  | `${"winReturn" | "chargeback"}Debt`
  | `deposit${"Credited" | "Failed" | "Review" | "Blocked" | "Further" | "Rejected"}`
  | `deposit${"Refunded" | "ChargedBack"}`
  | `payout${"Failed" | "Reversed"}`
  | `withdrawal${"Approved" | "Rejected" | "RestRejected" | "Forced" | "Refunded"}`;

interface Letter {
  readonly memberId: string;
  readonly amount: number;
  readonly reason?: string;
  readonly reports?: EventType;
}

/** Posts one of the platform's own messages about an amount, in the member's language. */
export async function writeLetter(tx: Tx, name: LetterName, letter: Letter): Promise<void> {
  const { memberId, reason, reports } = letter;
  const { language } = await getMember(tx.db, memberId);
  const t = translatorFor(language);
  const amount = formatMoney(letter.amount, {
    currency: currencyOf(tx.settings),
    locale: localeOf(language),
  });
  await postMessage(tx, {
    memberId,
    title: t(`letters.${name}.title`),
    content: t(`letters.${name}.content`, { amount, reason }),
    reports,
  });
}
