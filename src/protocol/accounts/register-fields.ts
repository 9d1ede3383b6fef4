import * as z from "zod/mini";
import { MAX_LOGIN_NAME_LENGTH, MAX_PASSWORD_LENGTH, text } from "../fields";
import { lengthOf, type PatternId, patternId, PATTERNS } from "./patterns";

export const MAX_FIELD_LENGTH = 255;

/** What a member says about themselves, and may change. Nothing has checked these. */
// prettier-ignore
export const PROFILE_FIELDS = [
  "qqNum", "line", "whatsapp", "facebook", "wechat", "zalo", "telegram", "idNumber",
  "address", "nationality", "occupation", "sourceOfIncome", "placeOfBirth",
] as const;
export type ProfileField = (typeof PROFILE_FIELDS)[number];
export type Profile = Partial<Record<ProfileField, string>>;

/** In the order in which a form shows them. */
// prettier-ignore
export const REGISTER_FIELDS = [
  "username", "password", "mobileNum", "email", "payeeName", "nickname", "paymentPassword",
  ...PROFILE_FIELDS, "recommenderId", "affiliateCode", "captcha",
] as const;
export const fieldName = z.enum(REGISTER_FIELDS);
export type FieldName = z.output<typeof fieldName>;

function compiles(source: string): boolean {
  try {
    if (source !== "*") new RegExp(source, "u");
    return true;
  } catch {
    return false;
  }
}

const length = z.int().check(z.gte(1), z.lte(MAX_FIELD_LENGTH));

export const fieldRuleSchema = z.strictObject({
  enabled: z.boolean(),
  required: z.boolean(),
  patternId,
  /** A regular expression that the whole value must match as well. `*` takes anything. */
  acceptedPattern: text(200).check(z.refine(compiles, "must be * or a regular expression")),
  minLength: length,
  maxLength: length,
});
export type FieldRule = z.output<typeof fieldRuleSchema>;

export const registerRulesSchema = z.record(fieldName, fieldRuleSchema);
export type RegisterRules = z.output<typeof registerRulesSchema>;

function rule(
  use: "off" | "optional" | "required",
  pattern: PatternId,
  minLength: number,
  maxLength: number,
): FieldRule {
  const flags = { enabled: use !== "off", required: use === "required" };
  return { ...flags, patternId: pattern, acceptedPattern: "*", minLength, maxLength };
}

const handle = rule("off", "noSpaces", 2, 64);
const words = rule("off", "any", 2, 100);

export const DEFAULT_REGISTER_RULES: RegisterRules = {
  username: rule("required", "letterFirst", 4, 16),
  password: rule("required", "any", 8, MAX_PASSWORD_LENGTH),
  mobileNum: rule("optional", "any", 1, 32),
  email: rule("optional", "email", 3, 254),
  payeeName: rule("optional", "any", 1, 100),
  nickname: rule("off", "any", 1, 20),
  paymentPassword: rule("optional", "digits", 6, 6),
  qqNum: rule("off", "digits", 5, 12),
  line: handle,
  whatsapp: handle,
  facebook: words,
  wechat: handle,
  zalo: handle,
  telegram: handle,
  idNumber: rule("off", "lettersDigitsSymbols", 4, 32),
  address: rule("off", "any", 2, 200),
  nationality: words,
  occupation: words,
  sourceOfIncome: words,
  placeOfBirth: words,
  recommenderId: rule("off", "noSpaces", 1, MAX_LOGIN_NAME_LENGTH),
  affiliateCode: rule("optional", "lettersOrDigits", 1, 32),
  captcha: rule("off", "any", 1, 16),
};

/** Why a set of rules would make accounts that the rest of the product could not serve. */
export function faultInRules(rules: RegisterRules): string | undefined {
  const { username, password, paymentPassword, email } = rules;
  const crossed = REGISTER_FIELDS.find((name) => rules[name].minLength > rules[name].maxLength);
  if (crossed) return `${crossed}: minLength must not be above maxLength`;
  if (![username, password].every(({ enabled, required }) => enabled && required)) {
    return "username and password must stay enabled and required";
  }
  if (username.maxLength > MAX_LOGIN_NAME_LENGTH || password.maxLength > MAX_PASSWORD_LENGTH) {
    return "username and password may be at most 64 long";
  }
  const { patternId: kind, minLength, maxLength } = paymentPassword;
  if (kind !== "digits" || minLength !== 6 || maxLength !== 6) {
    return "paymentPassword is always 6 digits";
  }
  return email.patternId === "email" ? undefined : "email must keep the email pattern";
}

export type FieldFault = "required" | "length" | "hidden" | "pattern";

/** The one check of a value, which the form and the server both make. */
export function faultIn(given: string | undefined, rule: FieldRule): FieldFault | undefined {
  const value = given?.trim() ?? "";
  if (value === "") return rule.required ? "required" : undefined;

  const length = lengthOf(value);
  if (length < rule.minLength || length > rule.maxLength) return "length";

  const { acceptedPattern } = rule;
  const isAccepted =
    acceptedPattern === "*" || new RegExp(`^(?:${acceptedPattern})$`, "u").test(value);
  // Control characters, and those that turn the direction of the text around it.
  if (/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(value)) return "hidden";
  return isAccepted && PATTERNS[rule.patternId](value) ? undefined : "pattern";
}
