import { sql } from "kysely";
import { CONTACT_KINDS, type ContactKind } from "../../../../protocol/accounts/member-calls";
import { refusal } from "../../../../protocol/errors";
import { PATTERNS } from "../../../../protocol/accounts/patterns";
import { countriesOf, mobilesMeantBy } from "../../../../protocol/accounts/phone";
import type { Settings } from "../../../../protocol/settings";
import type { Config } from "../../../config";
import type { Db } from "../../../db/schema";
import { CHANNEL_OF, channelsOf } from "../../../providers/gateways";
import type { Member } from "./members";

/** The kinds of contact that this server can send a code to. */
export const reachableKinds = (config: Config): ContactKind[] =>
  CONTACT_KINDS.filter((kind) => channelsOf(config).includes(CHANNEL_OF[kind]));

/** A typed number in its stored form, if it is a mobile number of a country that is served. */
export function parseMobile(
  typed: string,
  dialingCode: string | undefined,
  settings: Settings,
): string | undefined {
  return mobilesMeantBy(typed, countriesOf(settings.countries), dialingCode)[0];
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

/**
 * Refuses a name that registering by mobile could have given. To look one up would tell a stranger
 * whether that number plays here.
 */
export function checkNotMobile(field: string, name: string, settings: Settings): void {
  if (parseMobile(name, undefined, settings))
    throw refusal("invalid_request", `${field}: must not be a mobile number`);
}

export function maskContact(kind: ContactKind, value: string): string {
  if (kind === "email") return value.replace(/^(.).*@/, "$1•••@");
  return `${value.slice(0, 4)}•••••${value.slice(-3)}`;
}

/** The member who has proved this number or address. */
export function holderOf(db: Db, kind: ContactKind, value: string): Promise<Member | undefined> {
  return db.selectFrom("members").selectAll().where(kind, "=", value).executeTakeFirst();
}

/**
 * Gives a member a number or an address that a code has just proved, inside a transaction. Only its
 * holder gets this far, so the refusal tells a stranger nothing.
 */
export async function bindContact(
  db: Db,
  memberId: string,
  kind: ContactKind,
  value: string,
): Promise<void> {
  // Two transactions that claim one value take turns, so the second gets a clear refusal.
  await sql`select pg_advisory_xact_lock(hashtext(${value}))`.execute(db);
  const holder = await holderOf(db, kind, value);
  if (holder && holder.id !== memberId) throw refusal(`${kind}_taken`);
  await db
    .updateTable("members")
    .set({ [kind]: value, [`typed_${kind}`]: null })
    .where("id", "=", memberId)
    .execute();
}
