import type { ErrorCode } from "../../protocol/errors";

/** The fields that each refusal may be about. The first that the form has gets the message. */
const BLAME: Partial<Record<string, readonly string[]>> = {
  username_taken: ["username", "mobileNum"],
  mobile_taken: ["mobileNum"],
  invalid_mobile: ["mobileNum"],
  nickname_reserved: ["nickname"],
  email_taken: ["email"],
  invalid_code: ["verificationCode", "proofCode", "totp"],
  code_expired: ["verificationCode", "proofCode"],
  captcha_required: ["captcha"],
  wrong_captcha: ["captcha"],
  invalid_affiliate_code: ["affiliateCode"],
  campaign_name_taken: ["campaignName"],
  unknown_recommender: ["recommenderId"],
  too_young: ["birthday"],
  same_password: ["newPassword"],
  wrong_password: ["oldPassword", "currentPassword", "password"],
  wrong_payment_password: ["paymentPassword", "currentPassword"],
  insufficient_funds: ["amount"],
  currency_in_use: ["currency"],
  operator_exists: ["name"],
  return_needs_owner: ["returnPpm"],
  game_exists: ["code"],
} satisfies Partial<Record<ErrorCode, readonly string[]>>;

/** The field of these that a refusal is about, or "" for the whole form. */
export function refusedField(code: string, fields: object): string {
  const name = BLAME[code]?.find((candidate) => candidate in fields) ?? "";
  // Of two codes in one form, either may be the wrong one.
  return name === "verificationCode" && "proofCode" in fields ? "" : name;
}
