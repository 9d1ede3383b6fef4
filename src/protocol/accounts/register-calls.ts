import * as z from "zod/mini";
import { firebaseSchema } from "./settings";
import { defineCall, nothing } from "../call";
import { count, optionalText, text } from "../fields";
import { readerLanguage } from "../language/languages";
import {
  type FieldName,
  MAX_FIELD_LENGTH,
  REGISTER_FIELDS,
  registerRulesSchema,
} from "./register-fields";
import { ANYONE } from "../roles";
import { channel, countryDialingCode, firebaseIdToken } from "./code-calls";
import { welcome } from "./session-calls";

const countries = z.array(z.object({ countryCode: z.string(), countryDialingCode: z.string() }));

/**
 * Gives what the registration form needs: the rule for each field, the minimum age and the
 * countries.
 */
export const getAccountRules = defineCall({
  method: "GET",
  path: "/wps/system/setting/register",
  access: ANYONE,
  content: "settings",
  request: nothing,
  response: z.object({
    fields: registerRulesSchema,
    minimumAge: count,
    countries,
    /** The channels by which this server can send a code. */
    channels: z.array(channel),
    firebase: z.nullable(z.extend(firebaseSchema, { emulatorUrl: z.optional(z.string()) })),
  }),
});
export type AccountRules = z.output<typeof getAccountRules.response>;

/** Lists the countries whose mobile numbers are accepted. */
export const getCountryCodes = defineCall({
  method: "GET",
  path: "/wps/v2/countries",
  access: ANYONE,
  content: "settings",
  request: nothing,
  response: countries,
});

export const REFERRAL_CODE_LENGTH = 12;

/** Checks a referral code. */
export const checkAffiliate = defineCall({
  method: "GET",
  path: "/wps/agent/affiliate",
  access: ANYONE,
  rateLimit: 60,
  request: z.object({ code: text(MAX_FIELD_LENGTH) }),
  response: z.object({
    code: z.string(),
    /** Whether it is an agent's, and so places the newcomer in that agent's team. */
    joinsTeam: z.optional(z.boolean()),
  }),
});

/** A letter with its marks is several UTF-16 units, so the rules count and this only caps. */
export const fieldValue = optionalText(4 * MAX_FIELD_LENGTH);

const registration = z.object({
  ...(Object.fromEntries(REGISTER_FIELDS.map((name) => [name, fieldValue])) as Record<
    FieldName,
    typeof fieldValue
  >),
  confirmPassword: fieldValue,
  birthday: text(10),
  acceptTerms: z.literal(true, "must be true"),
  countryDialingCode,
  verificationCode: optionalText(MAX_FIELD_LENGTH),
  firebaseIdToken,
  referralCode: optionalText(MAX_FIELD_LENGTH),
  language: readerLanguage,
});
export type Registration = z.output<typeof registration>;

const REGISTER = {
  method: "PUT",
  access: ANYONE,
  sealed: true,
  botCheck: "register",
  rateLimit: 30,
  request: registration,
  response: welcome,
} as const;

/**
 * Registers by username, and logs in. The `register` setting says which fields are required. A
 * field that is not enabled is refused.
 *
 * Usernames ignore case, and neither a username nor a `recommenderId` may be a mobile number. An
 * agent's `referralCode` places the member in that agent's team. A mobile number or e-mail address
 * stays unverified, unless `REGMOBVERF3` asks for the number's code.
 */
export const register = defineCall({
  ...REGISTER,
  path: "/wps/member/register",
  feature: "USERNAMEREG3",
  changes: ["queues"],
});

/** Registers by mobile number and its SMS code, and logs in. The number becomes the username. */
export const registerByMobile = defineCall({
  ...REGISTER,
  path: "/wps/member/register/mobile",
  feature: "MOBILENUMREG3",
  changes: ["queues"],
});
