import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { MAX_LOGIN_NAME_LENGTH, paymentPassword, text } from "../fields";
import { ANYONE, REAL_ACCOUNTS } from "../roles";
import {
  codeSent,
  countryDialingCode,
  firebaseIdToken,
  freshProof,
  mobileNum,
  proofMethod,
  verificationCode,
} from "./code-calls";
import { typedPassword, welcome } from "./session-calls";

/** A login that owes the change skips `oldPassword`. An account that has none gives a fresh proof. */
export const changePassword = defineCall({
  method: "POST",
  path: "/wps/member/password",
  access: REAL_ACCOUNTS,
  sealed: true,
  passive: true,
  changesMember: true,
  rateLimit: 30,
  request: z.extend(freshProof, {
    oldPassword: z.optional(typedPassword),
    newPassword: typedPassword,
    confirmNewPassword: typedPassword,
  }),
  response: nothing,
});

/** Mails a password that works once. It answers the same whether or not the two belong together. */
export const recoverByMail = defineCall({
  method: "POST",
  path: "/wps/member/password/email",
  access: ANYONE,
  form: true,
  rateLimit: 10,
  request: z.object({
    username: text(MAX_LOGIN_NAME_LENGTH),
    email: text(254).check(z.regex(z.regexes.email, "must be an e-mail address")),
  }),
  response: codeSent,
});

export const recoverByPhone = defineCall({
  method: "POST",
  path: "/wps/member/password/verification",
  access: ANYONE,
  feature: "CHNGPASSVERIF3",
  sealed: true,
  rateLimit: 30,
  request: z.object({
    newPassword: typedPassword,
    mobileNum,
    countryDialingCode,
    verificationCode: z.optional(verificationCode),
    firebaseIdToken,
  }),
  response: welcome,
});

/**
 * A first one takes the login password as `currentPassword`, or a fresh proof where the account has
 * none. Replacing one takes the old one, or a fresh proof.
 */
export const setPaymentPassword = defineCall({
  method: "PUT",
  path: "/wps/v2/member/payment-password",
  access: REAL_ACCOUNTS,
  sealed: true,
  changesMember: true,
  rateLimit: 30,
  request: z.extend(freshProof, {
    newPaymentPassword: paymentPassword,
    currentPassword: z.optional(typedPassword),
    paymentPassword: z.optional(typedPassword),
  }),
  response: nothing,
});

/** Sends the code of a fresh proof, whichever change it is for. */
export const sendPaymentPasswordCode = defineCall({
  method: "POST",
  path: "/wps/v2/member/payment-password/code",
  access: REAL_ACCOUNTS,
  rateLimit: 20,
  request: z.object({ method: proofMethod }),
  response: codeSent,
});
