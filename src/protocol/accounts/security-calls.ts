import * as z from "zod/mini";
import { avatar } from "./avatars";
import { defineCall, nothing } from "../call";
import { count, id, text, time } from "../fields";
import { PROFILE_FIELDS } from "./register-fields";
import { REAL_ACCOUNTS, SIGNED_IN } from "../roles";
import { contactKind } from "./member-calls";
import {
  codeSent,
  countryDialingCode,
  freshProof,
  proofOffer,
  verificationCode,
} from "./code-calls";
import { fieldValue } from "./register-calls";
import { typedPassword } from "./session-calls";

/**
 * An unverified contact is given whole, as `typed`, so that the member can spot a mistake in it.
 */
const contact = z.nullable(
  z.object({ hint: z.string(), verified: z.boolean(), typed: z.optional(z.string()) }),
);

/** Gives the member's profile, contacts and ways of proving who they are. */
export const getSecurity = defineCall({
  method: "GET",
  path: "/wps/v2/member/security",
  access: REAL_ACCOUNTS,
  request: nothing,
  response: z.object({
    birthday: z.nullable(z.string()),
    payeeName: z.nullable(z.string()),
    profile: z.partialRecord(z.enum(PROFILE_FIELDS), z.string()),
    mobile: contact,
    email: contact,
    hasAuthenticator: z.boolean(),
    recoveryCodesLeft: count,
    /** The ways to give a fresh proof by a code. */
    offers: z.array(proofOffer),
    /** Whether a social sign-in can serve as a fresh proof. */
    hasSocialLogin: z.boolean(),
    /** What a change to the account takes: that password as `currentPassword`, or a `proof`. */
    confirmWith: z.enum(["password", "paymentPassword", "proof"]),
  }),
});
export type Security = z.output<typeof getSecurity.response>;

/**
 * Changes the profile. A field that is left out stays, and an empty one is cleared. `payeeName` can
 * be set only once.
 *
 * A nickname that could be taken for the brand or its staff is refused with `nickname_reserved`.
 * That check ignores spacing, marks and look-alike letters, and knows staff titles in the languages
 * of the default countries.
 */
export const saveProfile = defineCall({
  method: "PUT",
  path: "/wps/v2/member/profile",
  access: REAL_ACCOUNTS,
  changesMember: true,
  rateLimit: 60,
  changes: ["queues"],
  request: z.object({
    nickname: fieldValue,
    payeeName: fieldValue,
    icon: z.optional(z.nullable(avatar)),
    profile: z.optional(z.partialRecord(z.enum(PROFILE_FIELDS), fieldValue)),
  }),
  response: nothing,
});

/** Gives the member's avatar. */
export const getIcon = defineCall({
  method: "GET",
  path: "/wps/member/info/icon",
  access: SIGNED_IN,
  request: nothing,
  response: z.object({ icon: z.nullable(avatar) }),
});

const newContact = { kind: contactKind, value: text(254), countryDialingCode };
export const confirmation = z.object({
  currentPassword: z.optional(typedPassword),
  proof: z.optional(freshProof),
});
export type Confirmation = z.output<typeof confirmation>;

/** Recovery codes are shown only once, and replace any earlier ones. */
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
const GUARDED = { access: REAL_ACCOUNTS, sealed: true, rateLimit: 30, response: nothing } as const;

/** Sends a code to a new mobile number or e-mail address. */
export const sendBindCode = defineCall({
  method: "POST",
  path: "/wps/v2/member/contacts/code",
  access: REAL_ACCOUNTS,
  rateLimit: 10,
  request: z.object(newContact),
  response: codeSent,
});

/**
 * Verifies a contact with its code, and saves it. `mobile_taken` and `email_taken` come only after
 * the right code, so only the contact's holder learns that it is in use.
 */
export const bindContact = defineCall({
  ...GUARDED,
  method: "PUT",
  path: "/wps/v2/member/contacts",
  changes: ["queues"],
  request: z.extend(confirmation, { ...newContact, verificationCode }),
  changesMember: true,
});

/** Removes an unverified contact. A verified one can only be replaced. */
export const dropTypedContact = defineCall({
  ...GUARDED,
  method: "DELETE",
  path: "/wps/v2/member/contacts/typed",
  request: z.object({ kind: contactKind }),
  changesMember: true,
});

/** Gives a secret to enter in an authenticator app. It has no effect until it is confirmed. */
export const startAuthenticator = defineCall({
  method: "POST",
  path: "/wps/v2/member/authenticator",
  access: REAL_ACCOUNTS,
  rateLimit: 30,
  request: nothing,
  response: z.object({ secret: z.string(), uri: z.string() }),
});

/**
 * Turns the authenticator on with its first code, and gives ten recovery codes. Each works once in
 * place of the app's code.
 */
export const confirmAuthenticator = defineCall({
  ...GUARDED,
  method: "PUT",
  path: "/wps/v2/member/authenticator",
  request: z.extend(confirmation, { verificationCode }),
  response: recoveryCodes,
});

/** Turns the authenticator off. */
export const removeAuthenticator = defineCall({
  ...GUARDED,
  method: "DELETE",
  path: "/wps/v2/member/authenticator",
  request: confirmation,
});

/** Gives ten new recovery codes, which replace the old ones. */
export const renewRecoveryCodes = defineCall({
  ...GUARDED,
  method: "POST",
  path: "/wps/v2/member/authenticator/recovery-codes",
  request: confirmation,
  response: recoveryCodes,
});

export const MAX_DEVICES_SHOWN = 50;

/**
 * Lists the member's sessions. One that has merely expired may stay on an open page for a minute.
 */
export const getDevices = defineCall({
  method: "GET",
  path: "/wps/v2/member/devices",
  access: REAL_ACCOUNTS,
  staleOn: ["logins"],
  request: nothing,
  response: z.array(
    z.object({
      id,
      current: z.boolean(),
      /** Browser and system, or empty where they cannot be told. */
      name: z.string(),
      address: z.string(),
      signedInAt: time,
      activeAt: time,
    }),
  ),
});

/**
 * Ends one session and closes its sockets. It also forgets that browser, and ends the trust in all
 * of the member's browsers.
 */
export const signOutDevice = defineCall({
  method: "DELETE",
  path: "/wps/v2/member/devices/:id",
  access: REAL_ACCOUNTS,
  changes: ["logins"],
  request: z.object({ id }),
  response: nothing,
});

/** Ends all of the member's other sessions. */
export const signOutOtherDevices = defineCall({
  method: "DELETE",
  path: "/wps/v2/member/devices",
  access: REAL_ACCOUNTS,
  changes: ["logins"],
  request: nothing,
  response: nothing,
});
