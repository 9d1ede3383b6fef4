import type { FreshProof } from "../../../../protocol/accounts/code-calls";
import type { Confirmation, Security } from "../../../../protocol/accounts/security-calls";
import { refusal } from "../../../../protocol/errors";
import type { Services } from "../../../services";
import type { Member } from "../members/members";
import { spendIdToken } from "../proofs/firebase-identity";
import { checkOwnPassword } from "./own-password";
import { checkPaymentPassword } from "../proofs/payment-password";
import { checkAnswer, codeOffers, type Proving } from "../proofs/proofs";

/**
 * What guards the mobile number, the address and the authenticator. Those can replace the payment
 * password, so once there is one, the login password alone must not reach them.
 */
export function confirmWith(member: Member): Security["confirmWith"] {
  if (member.payment_password_hash) return "paymentPassword";
  return member.password_hash ? "password" : "proof";
}

export function provingBy(
  { config }: Services,
  member: Member,
  method: Proving["method"],
): Proving {
  return { member, purpose: "confirm", offers: codeOffers(member, config), method };
}

export async function checkFreshProof(
  services: Services,
  member: Member,
  { method, verificationCode = "", firebaseIdToken }: FreshProof,
): Promise<void> {
  if (method) return checkAnswer(services, provingBy(services, member, method), verificationCode);
  if (!firebaseIdToken)
    throw refusal("invalid_request", "method: an account with no password must give a fresh code");
  const { uid } = await spendIdToken(services, firebaseIdToken);
  if (uid !== member.firebase_uid) throw refusal("invalid_id_token");
}

/** An open page is never enough to change how an account is opened. */
export async function confirmChange(
  services: Services,
  member: Member,
  { currentPassword, proof = {} }: Confirmation,
): Promise<void> {
  const kind = confirmWith(member);
  if (kind === "proof") return checkFreshProof(services, member, proof);
  if (currentPassword === undefined)
    throw refusal("invalid_request", "currentPassword: is required");
  await (kind === "password"
    ? checkOwnPassword(services.db, member, currentPassword)
    : checkPaymentPassword(services, member.id, currentPassword));
}
