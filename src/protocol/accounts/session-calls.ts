import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import {
  count,
  id,
  MAX_LOGIN_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  optionalText,
  text,
} from "../fields";
import { memberInfoSchema } from "./member-calls";
import { MAX_FIELD_LENGTH } from "./register-fields";
import { ANYONE, SIGNED_IN } from "../roles";
import {
  codeSent,
  countryDialingCode,
  firebaseIdToken,
  proofMethod,
  proofOffer,
  verificationCode,
} from "./code-calls";

export const signedIn = z.object({ token: z.string() });

/** `passwordExpired` is also true of a password that someone else chose, or that came by mail. */
export const welcome = z.extend(signedIn, {
  firstTimeLogin: z.boolean(),
  passwordExpired: z.boolean(),
  member: memberInfoSchema,
});
export type Welcome = z.output<typeof welcome>;

export const typedPassword = text(MAX_PASSWORD_LENGTH);

/**
 * Logs in, and starts a session of 12 hours. With `type: "sms"`, `username` is the mobile number
 * and `password` is its code.
 *
 * After a failed login, that name also needs an image captcha for five minutes, and the refusal has
 * `value: { captcha: true }`. Someone who cannot read the captcha can wait, or log in by code.
 *
 * Ten wrong passwords within five minutes block the name for five more, whatever the settings. A
 * username and its mobile number are counted apart, so that a block does not show that they belong
 * together.
 *
 * Where a second step is needed, the answer is `verification_required` with `value: { ticket,
 * offers }`.
 */
export const login = defineCall({
  method: "POST",
  path: "/wps/session/login",
  access: ANYONE,
  sealed: true,
  botCheck: "login",
  rateLimit: 60,
  request: z.object({
    type: z._default(z.enum(["username", "sms", "firebase"]), "username"),
    username: z.optional(text(MAX_LOGIN_NAME_LENGTH)),
    password: z.optional(typedPassword),
    captcha: z.optional(z.string().check(z.maxLength(64))),
    countryDialingCode,
    firebaseIdToken,
    /** For the account that a first social login makes. */
    referralCode: optionalText(MAX_FIELD_LENGTH),
    remember: z.optional(z.boolean()),
    /** Refuses anyone but an agent, as the agents' login page does. */
    agentsOnly: z.optional(z.boolean()),
  }),
  response: welcome,
});

/** Opens a trial account, which plays free trials and has no money. */
export const loginAsTrial = defineCall({
  method: "POST",
  path: "/wps/session/login/freeplay",
  access: ANYONE,
  feature: "FREEPLAY3",
  sealed: true,
  rateLimit: 20,
  request: nothing,
  response: welcome,
});

/** The `value` of a `verification_required` refusal. */
export const pendingLogin = z.object({ ticket: z.string(), offers: z.array(proofOffer) });
export type PendingLogin = z.output<typeof pendingLogin>;

/** Sends the code for the second step of a login. */
export const sendVerificationCode = defineCall({
  method: "POST",
  path: "/wps/v2/session/verification/code",
  access: ANYONE,
  sealed: true,
  rateLimit: 20,
  request: z.object({ ticket: id, method: proofMethod }),
  response: codeSent,
});

export const TRUST_DAYS = 30;

/**
 * Finishes a login that answered `verification_required`. Send its `ticket` within ten minutes. The
 * method `authenticator` takes the app's code or a recovery code.
 *
 * Trust in a browser is an HttpOnly cookie that lasts 30 days. A new password, a change of
 * authenticator and signing another device out each end it. A known IP address never replaces the
 * authenticator.
 */
export const verifyLogin = defineCall({
  method: "POST",
  path: "/wps/v2/session/verification",
  access: ANYONE,
  sealed: true,
  rateLimit: 60,
  request: z.object({
    ticket: id,
    method: proofMethod,
    verificationCode,
    /** Trusts this browser, which then needs no authenticator code. */
    trust: z.optional(z.boolean()),
  }),
  response: welcome,
});

const REMEMBERED = { path: "/wps/v2/session/remembered", access: ANYONE, request: nothing };

/** Says whom this browser's "remember password" cookie would log in. */
export const getRemembered = defineCall({
  ...REMEMBERED,
  method: "GET",
  unkept: true,
  response: z.object({ username: z.nullable(z.string()) }),
});
/**
 * Logs in with the "remember password" cookie. The cookie is HttpOnly, lasts 24 hours and holds a
 * token, so that stealing it reveals no password.
 *
 * A new password, signing that device out, or signing out of an idle-locked session revokes it. If
 * this browser left a session idle-locked, the new session is locked too.
 */
export const loginAsRemembered = defineCall({
  ...REMEMBERED,
  method: "POST",
  rateLimit: 60,
  response: welcome,
});
/** Revokes this browser's "remember password" cookie. */
export const forgetBrowser = defineCall({ ...REMEMBERED, method: "DELETE", response: nothing });

/** Says how long until the idle lock closes on this session. 0 means that it is locked. */
export const getIdleTime = defineCall({
  method: "GET",
  path: "/wps/v2/session/activity",
  access: SIGNED_IN,
  unkept: true,
  request: nothing,
  response: z.object({ locksInMs: count }),
});

/** Says that a person is using the page. It postpones the idle lock, and never lifts it. */
export const reportActivity = defineCall({
  method: "POST",
  path: "/wps/v2/session/activity",
  access: SIGNED_IN,
  passive: true,
  request: nothing,
  response: nothing,
});

/** Lifts the idle lock with the member's password. */
export const unlock = defineCall({
  method: "POST",
  path: "/wps/v2/session/unlock",
  access: SIGNED_IN,
  sealed: true,
  passive: true,
  rateLimit: 60,
  request: z.object({ password: typedPassword }),
  response: nothing,
});

/**
 * Records the first login. A member whose account was made by an agent or by social login gives
 * their birthday and consent here.
 */
export const finishFirstLogin = defineCall({
  method: "POST",
  path: "/wps/v2/member/first-login",
  access: SIGNED_IN,
  passive: true,
  changesMember: true,
  changes: ["queues"],
  request: z.object({ birthday: z.optional(text(10)), acceptTerms: z.optional(z.boolean()) }),
  response: nothing,
});
