import type { ProofMethod, ProofOffer } from "../../../protocol/calls/codes";
import { refusal } from "../../../protocol/errors";
import type { Config } from "../../config";
import type { Browser } from "../../http/browser";
import { channelsOf } from "../../providers/couriers";
import type { Services } from "../../services";
import { isSameSecret } from "../../tokens";
import { maskEmail, maskMobile } from "../members/contacts";
import type { Member } from "../members/members";
import { spendTotp } from "./authenticator";
import { type CodeName, spendCode } from "./codes";
import { sendCode } from "./send-code";
import { attempt } from "./tallies";

/** One member's proof, for one purpose, by one of the methods that they were offered. */
export interface Proving {
  readonly member: Member;
  readonly purpose: "verify-login" | "payment-password";
  readonly offers: readonly ProofOffer[];
  readonly method: ProofMethod;
}

/** The ways in which this member can produce a code. */
export function codeOffers({ mobile, email, totp_secret }: Member, config: Config): ProofOffer[] {
  const channels = channelsOf(config);
  const offers: ProofOffer[] = [];
  if (totp_secret) offers.push({ method: "authenticator", hint: "" });
  if (mobile && channels.includes("sms"))
    offers.push({ method: "mobile", hint: maskMobile(mobile) });
  if (email && channels.includes("mail")) offers.push({ method: "email", hint: maskEmail(email) });
  return offers;
}

function codeNameOf({ member, purpose, offers, method }: Proving): CodeName {
  if (offers.some((offer) => offer.method === method)) {
    return { purpose, target: `${member.id}:${method}` };
  }
  throw refusal("invalid_request", "method: is not one of those offered");
}

export function sendProofCode(
  services: Services,
  proving: Proving,
  browser: Browser,
): Promise<{ expiredMinutes: number }> {
  const { member, method } = proving;
  const to = method === "mobile" || method === "email" ? member[method] : null;
  if (!to) throw refusal("invalid_request", "method: takes no code that can be sent");
  const channel = method === "mobile" ? "sms" : "mail";
  const name = codeNameOf(proving);
  return sendCode(services, { name, channel, to, language: member.language, browser });
}

const plainName = (name: string): string => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

export async function checkAnswer(
  { db, vault }: Services,
  proving: Proving,
  answer: string,
): Promise<void> {
  const { member, method } = proving;
  const name = codeNameOf(proving);
  if (method === "mobile" || method === "email") return spendCode(db, name, answer);

  const isRight = await attempt(db, { subject: `answer:${member.id}`, maxFailures: 5 }, async () =>
    method === "authenticator"
      ? spendTotp(db, vault, member, answer)
      : isSameSecret(plainName(answer), plainName(member.payee_name ?? "")),
  );
  if (!isRight) throw refusal("invalid_code");
}
