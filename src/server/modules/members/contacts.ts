import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import { PATTERNS } from "../../../protocol/patterns";
import { countriesOf, toE164 } from "../../../protocol/phone";
import type { Settings } from "../../../protocol/settings";
import type { Db } from "../../db/schema";
import type { Member } from "./members";

export type ContactKind = "mobile" | "email";

/** A typed number in its stored form, if it is a mobile number of a country that is served. */
export function parseMobile(
  typed: string,
  dialingCode: string | undefined,
  settings: Settings,
): string | undefined {
  const served = countriesOf(settings.countries).map((country) => country.countryDialingCode);
  const number = toE164(typed, dialingCode?.replace("+", "") ?? served[0] ?? "");
  return served.some((code) => number?.startsWith(`+${code}`)) ? number : undefined;
}

export function readMobile(...given: Parameters<typeof parseMobile>): string {
  const number = parseMobile(...given);
  if (!number) throw refusal("invalid_mobile");
  return number;
}

export function readEmail(typed: string): string {
  if (!PATTERNS.email(typed)) throw refusal("invalid_request", "value: must be an e-mail address");
  return typed.toLowerCase();
}

export const maskMobile = (mobile: string): string =>
  `${mobile.slice(0, 4)}•••••${mobile.slice(-3)}`;
export const maskEmail = (email: string): string => email.replace(/^(.).*@/, "$1•••@");

export function holderOf(db: Db, kind: ContactKind, value: string): Promise<Member | undefined> {
  return db.selectFrom("members").selectAll().where(kind, "=", value).executeTakeFirst();
}

/**
 * Gives a member a number or an address, inside a transaction. One that was proven by a code is
 * taken from an account that had only typed it in.
 */
export async function bindContact(
  db: Db,
  memberId: string,
  kind: ContactKind,
  value: string,
  isProven = true,
): Promise<void> {
  const verified = `${kind}_verified` as const;
  // Two transactions that claim one value take turns, so the second gets a clear refusal.
  await sql`select pg_advisory_xact_lock(hashtext(${value}))`.execute(db);
  const others = db.updateTable("members").where(kind, "=", value).where("id", "<>", memberId);
  if (isProven) await others.where(verified, "=", false).set(kind, null).execute();

  const holder = await holderOf(db, kind, value);
  if (holder && holder.id !== memberId) throw refusal(`${kind}_taken`);
  await db
    .updateTable("members")
    .set({ [kind]: value, [verified]: isProven })
    .where("id", "=", memberId)
    .execute();
}
