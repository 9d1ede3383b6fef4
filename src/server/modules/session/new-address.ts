import * as z from "zod/mini";
import type { ProofOffer } from "../../../protocol/calls/codes";
import type { PendingLogin } from "../../../protocol/calls/session";
import { refusal } from "../../../protocol/errors";
import type { Services } from "../../services";
import { newToken, sha256 } from "../../tokens";
import { getMember, type Member } from "../members/members";
import { type CodeName, dataOf, dropCode, storeCode } from "../security/codes";
import { codeOffers, type Proving } from "../security/proofs";
import type { Arrival } from "./welcome";

const WAIT_MINUTES = 10;

const nameOf = (ticket: string): CodeName => ({ purpose: "pending-login", target: sha256(ticket) });

const waitingSchema = z.object({
  passwordSetAt: z.string(),
  arrival: z.object({
    memberId: z.string(),
    mustChangePassword: z.optional(z.boolean()),
    remember: z.optional(z.boolean()),
    rememberedHash: z.optional(z.string()),
  }),
});

/** A name is easily known, so it cannot stand in for an authenticator. */
function offersFor({ config }: Services, member: Member): ProofOffer[] {
  const offers = codeOffers(member, config);
  const takesName = member.payee_name !== null && member.totp_secret === null;
  return takesName ? [...offers, { method: "payeeName", hint: "" }] : offers;
}

/**
 * Refuses a login from an address that the member has not used, with a ticket for verifying it.
 * It applies when the operator asks for it, and always to a member who has an authenticator.
 * A first login passes, and so does a member who has nothing to be verified by.
 */
export async function holdIfNewAddress(
  services: Services,
  member: Member,
  address: string,
  arrival: Arrival,
): Promise<void> {
  const { db, installation } = services;
  if (!installation.settings.verifyNewAddress && member.totp_secret === null) return;

  const known = await db
    .selectFrom("known_addresses")
    .select("address")
    .where("member_id", "=", member.id)
    .orderBy((row) => row("address", "=", address), "desc")
    .limit(1)
    .executeTakeFirst();
  const offers = offersFor(services, member);
  if (!known || known.address === address || offers.length === 0) return;

  const ticket = newToken();
  const data = { arrival, passwordSetAt: member.password_set_at };
  await storeCode(db, nameOf(ticket), { data, minutes: WAIT_MINUTES });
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
