import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, optionalText, text, time } from "../fields";
import { readerLanguage } from "../language/languages";
import { MAX_FIELD_LENGTH } from "./register-fields";
import { ANYONE, OPERATOR } from "../roles";

export const channel = z.enum(["sms", "mail"]);
export type Channel = z.output<typeof channel>;

/** The ways in which members can show that an account is theirs, besides its password. */
export const proofMethod = z.enum(["mobile", "email", "authenticator", "payeeName"]);
export type ProofMethod = z.output<typeof proofMethod>;

/** `hint` is the masked number or address that a code would go to. */
export const proofOffer = z.object({ method: proofMethod, hint: z.string() });
export type ProofOffer = z.output<typeof proofOffer>;

export const mobileNum = text(32);
export const countryDialingCode = z.optional(
  z.string().check(z.regex(/^\+?\d{1,3}$/, "must be a dialling code, such as 63")),
);
export const verificationCode = text(MAX_FIELD_LENGTH);
/** A form that has no token may send a blank one. */
export const firebaseIdToken = optionalText(4_096);
/** In place of a password that the account lacks: a `method` and its code, or a new social sign-in. */
export const freshProof = z.object({
  method: z.optional(proofMethod),
  verificationCode: z.optional(verificationCode),
  firebaseIdToken,
});
export type FreshProof = z.output<typeof freshProof>;

export const codeSent = z.object({ expiredMinutes: count });

/**
 * Sends an SMS code for logging in or for replacing a password. The answer is the same whether or
 * not the number is known.
 *
 * Any code works once and allows five guesses. While `rateLimit` is on, a recipient gets one code a
 * minute and ten an hour.
 */
export const sendLoginCode = defineCall({
  method: "POST",
  path: "/wps/verification/sms/noLogin",
  access: ANYONE,
  botCheck: "sms",
  rateLimit: 20,
  request: z.object({ mobileNum, countryDialingCode }),
  response: codeSent,
});

/** Sends the SMS code that verifies a mobile number at registration. */
export const sendRegisterCode = defineCall({
  method: "POST",
  path: "/wps/verification/sms/register",
  access: ANYONE,
  botCheck: "sms",
  rateLimit: 20,
  request: z.object({ mobileNo: mobileNum, countryDialingCode, language: readerLanguage }),
  response: codeSent,
});

/** Gives an image captcha, as a PNG in base64. A cookie ties its answer to this browser. */
export const getCaptcha = defineCall({
  method: "GET",
  path: "/wps/captcha",
  access: ANYONE,
  rateLimit: 120,
  unkept: true,
  request: nothing,
  response: z.string(),
});

/** Lists the SMS and mail that a demo would have sent. */
export const getOutbox = defineCall({
  method: "GET",
  path: "/sandbox/outbox",
  access: OPERATOR,
  permission: "manage",
  request: nothing,
  response: z.array(
    z.object({
      channel,
      to: z.string(),
      subject: z.string(),
      text: z.string(),
      code: z.string(),
      at: time,
    }),
  ),
});

/**
 * Gives the code that this browser last asked for, if the demo's outbox took it because no gateway
 * is configured.
 */
export const getOwnCode = defineCall({
  method: "GET",
  path: "/sandbox/outbox/own",
  access: ANYONE,
  unkept: true,
  request: nothing,
  response: z.object({ code: z.nullable(z.string()) }),
});
