import type { Security } from "../../../protocol/calls/security";
import { refusal } from "../../../protocol/errors";
import type { Services } from "../../services";
import type { Member } from "../members/members";
import { checkOwnPassword } from "../session/own-password";
import { checkPaymentPassword } from "./payment-password";

/**
 * Which password guards the mobile number, the address and the authenticator. Those can replace
 * the payment password, so once there is one, the login password alone must not reach them.
 */
export function confirmWith(member: Member): Security["confirmWith"] {
  if (member.payment_password_hash) return "paymentPassword";
  return member.password_hash ? "password" : null;
}

export async function confirmChange(
  services: Services,
  member: Member,
  given: string | undefined,
): Promise<void> {
  const kind = confirmWith(member);
  if (kind === null) return;
  if (given === undefined) throw refusal("invalid_request", "currentPassword: is required");
  await (kind === "password"
    ? checkOwnPassword(services.db, member, given)
    : checkPaymentPassword(services, member.id, given));
}
