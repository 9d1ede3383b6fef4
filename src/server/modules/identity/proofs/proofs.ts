import type { ProofMethod, ProofOffer } from "../../../../protocol/accounts/code-calls";
import { refusal } from "../../../../protocol/errors";
import { isSameName } from "../../../../protocol/typed-text";
import type { Config } from "../../../config";
import type { Browser } from "../../../http/browser";
import { lockMember } from "../../../ledger/member-lock";
import { CHANNEL_OF } from "../../../providers/gateways";
import type { Services } from "../../../services";
import { maskContact, reachableKinds } from "../members/contacts";
import type { Member } from "../members/members";
import { spendTotp } from "./authenticator";
import { changeAccount, tellMember } from "./change-letters";
import { type CodeName, spendCode } from "./codes";
import { spendRecoveryCode } from "./recovery-codes";
import { sendCode } from "./send-code";
import { attempt } from "./tallies";

/** One member's proof, for one purpose, by one of the methods that they were offered. */
export interface Proving {
  readonly member: Member;
  readonly purpose: "verify-login" | "confirm";
  readonly offers: readonly ProofOffer[];
  readonly method: ProofMethod;
}

/** The ways in which this member can produce a code. */
export function codeOffers(member: Member, config: Config): ProofOffer[] {
  const offers: ProofOffer[] = member.totp_secret ? [{ method: "authenticator", hint: "" }] : [];
  for (const method of reachableKinds(config)) {
    const proved = member[method];
    if (proved) offers.push({ method, hint: maskContact(method, proved) });
  }
  return offers;
}

const isContact = (method: ProofMethod) => method === "mobile" || method === "email";

/** A code is tied to where it went, so it dies when that contact is replaced. */
function codeNameOf({ member, purpose, offers, method }: Proving): CodeName {
  if (!offers.some((offer) => offer.method === method))
    throw refusal("invalid_request", "method: is not one of those offered");
  return { purpose, target: `${member.id}:${isContact(method) ? (member[method] ?? "") : method}` };
}

export function sendProofCode(
  services: Services,
  proving: Proving,
  browser: Browser,
): Promise<{ expiredMinutes: number }> {
  const { member, method } = proving;
  const name = codeNameOf(proving);
  if (!isContact(method))
    throw refusal("invalid_request", "method: takes no code that can be sent");
  const [channel, to] = [CHANNEL_OF[method], member[method] ?? ""];
  return sendCode(services, { name, channel, to, language: member.language, browser });
}

async function spendAuthenticator(
  services: Services,
  member: Member,
  answer: string,
): Promise<boolean> {
  if (await spendTotp(services.db, services.vault, member, answer)) return true;
  return changeAccount(services, async (tx) => {
    await lockMember(tx, member.id);
    const isRight = await spendRecoveryCode(tx.db, member.id, answer);
    if (isRight) await tellMember(tx, member.id, "recoveryCodeUsed");
    return isRight;
  });
}

export async function checkAnswer(
  services: Services,
  proving: Proving,
  answer: string,
): Promise<void> {
  const { db } = services;
  const { member, method } = proving;
  const name = codeNameOf(proving);
  if (isContact(method)) return spendCode(db, name, answer);

  const isRight = await attempt(db, { subject: `answer:${member.id}`, maxFailures: 5 }, async () =>
    method === "authenticator"
      ? spendAuthenticator(services, member, answer)
      : member.payee_name !== null && isSameName(answer, member.payee_name),
  );
  if (!isRight) throw refusal("invalid_code");
}
