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

/**
 * Changes the login password. It takes the old one, unless the session was told to change it. An
 * account that has no password gives a fresh proof.
 *
 * The member's other sessions end, and their remembered and trusted browsers are forgotten.
 */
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

/**
 * Mails a temporary password, which works once within 15 minutes. The old password keeps working
 * until it is replaced. The answer is the same whether or not the username and address belong
 * together.
 */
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

/**
 * Replaces a forgotten password with an SMS code, and logs in. If the member has an authenticator,
 * the new password is saved only after that second step.
 */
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
 * Sets the payment password. The first one takes the login password as `currentPassword`, and a
 * later one takes the old `paymentPassword`. A fresh proof replaces a forgotten payment password,
 * or a login password that the account lacks.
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

/** Sends the code for a fresh proof, whichever change it is for. */
export const sendPaymentPasswordCode = defineCall({
  method: "POST",
  path: "/wps/v2/member/payment-password/code",
  access: REAL_ACCOUNTS,
  rateLimit: 20,
  request: z.object({ method: proofMethod }),
  response: codeSent,
});
