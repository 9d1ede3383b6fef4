import { sql } from "kysely";
import * as z from "zod/mini";
import type { ProofOffer } from "../../../../protocol/accounts/code-calls";
import type { PendingLogin } from "../../../../protocol/accounts/session-calls";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import type { Browser } from "../../../http/browser";
import { CHUNK } from "../../../jobs/pruning";
import type { Services } from "../../../services";
import { newToken, sha256 } from "../../../tokens";
import { getMember, type Member } from "../members/members";
import { type CodeName, dataOf, dropCode, storeCode } from "../proofs/codes";
import { codeOffers, type Proving } from "../proofs/proofs";
import { type Arrival, arrivalSchema } from "./arrival";
import { isTrusted } from "../proofs/trusted-browsers";

const WAIT_MINUTES = 10;

const nameOf = (ticket: string): CodeName => ({ purpose: "pending-login", target: sha256(ticket) });

const waitingSchema = z.object({ passwordSetAt: z.string(), arrival: arrivalSchema });

/** Nothing stands in for an authenticator: a phone can be taken over, and a name is easily known. */
function offersFor({ config }: Services, member: Member): ProofOffer[] {
  if (member.totp_secret !== null) return [{ method: "authenticator", hint: "" }];
  const offers = codeOffers(member, config);
  return member.payee_name === null ? offers : [...offers, { method: "payeeName", hint: "" }];
}

/** A member's first address is not a new one. */
async function isNewAddress(db: Db, memberId: string, address: string): Promise<boolean> {
  const known = await db
    .selectFrom("known_addresses")
    .select("address")
    .where("member_id", "=", memberId)
    .orderBy((row) => row("address", "=", address), "desc")
    .limit(1)
    .executeTakeFirst();
  return known !== undefined && known.address !== address;
}

/** An address goes with its last login. One always stays, or any address would pass as the first. */
export const OLD_ADDRESSES = sql`delete from known_addresses where ctid = any(array(
    select k.ctid from known_addresses k
    where not exists (select from logins l where (l.member_id, l.address) = (k.member_id, k.address))
      and exists (
        select from known_addresses kept join logins using (member_id, address)
        where member_id = k.member_id)
    limit ${CHUNK}))`;

/** An address can only add a question, where the operator wants that. It never spares the authenticator. */
async function needsSecondStep(
  { db, installation }: Services,
  browser: Browser,
  member: Member,
  { cameByCode, sourceLoginId }: Arrival,
): Promise<boolean> {
  if (member.totp_secret !== null) return !(await isTrusted(db, browser, member.id));
  if (!installation.settings.verifyNewAddress || cameByCode || sourceLoginId) return false;
  return isNewAddress(db, member.id, browser.address);
}

/** Refuses a login that takes a second proof, with a ticket for giving it. */
export async function holdForSecondStep(
  services: Services,
  browser: Browser,
  arrival: Arrival,
): Promise<void> {
  const member = await getMember(services.db, arrival.memberId);
  const offers = offersFor(services, member);
  if (offers.length === 0 || !(await needsSecondStep(services, browser, member, arrival))) return;

  const ticket = newToken();
  const data = { arrival, passwordSetAt: member.password_set_at };
  await storeCode(services.db, nameOf(ticket), { data, minutes: WAIT_MINUTES });
  throw refusal("verification_required", undefined, { ticket, offers } satisfies PendingLogin);
}

/** The login that a ticket stands for. A change of password since then voids it. */
export async function findWaiting(
  services: Services,
  ticket: string,
): Promise<Omit<Proving, "method"> & { arrival: Arrival }> {
  const waiting = waitingSchema.safeParse(await dataOf(services.db, nameOf(ticket))).data;
  if (!waiting) throw refusal("verification_expired");
  const member = await getMember(services.db, waiting.arrival.memberId);
  if (member.password_set_at.toISOString() !== waiting.passwordSetAt) {
    throw refusal("verification_expired");
  }
  const offers = offersFor(services, member);
  return { member, purpose: "verify-login", offers, arrival: waiting.arrival };
}

export async function spendTicket({ db }: Services, ticket: string): Promise<void> {
  if (!(await dropCode(db, nameOf(ticket)))) throw refusal("verification_expired");
}
