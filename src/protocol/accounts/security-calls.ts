import * as z from "zod/mini";
import { avatar } from "./avatars";
import { defineCall, nothing } from "../call";
import { count, id, text, time } from "../fields";
import { PROFILE_FIELDS } from "./register-fields";
import { REAL_ACCOUNTS, SIGNED_IN } from "../roles";
import {
  codeSent,
  contactKind,
  countryDialingCode,
  freshProof,
  proofOffer,
  verificationCode,
} from "./code-calls";
import { fieldValue } from "./register-calls";
import { typedPassword } from "./session-calls";

/** One that was only typed comes whole as `typed`, so that the member can see a slip in it. */
const contact = z.nullable(
  z.object({ hint: z.string(), verified: z.boolean(), typed: z.optional(z.string()) }),
);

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
    /** Whether a social sign-in is one too. */
    hasSocialLogin: z.boolean(),
    /** What the calls below want: one of the passwords as `currentPassword`, or `proof`. */
    confirmWith: z.enum(["password", "paymentPassword", "proof"]),
  }),
});
export type Security = z.output<typeof getSecurity.response>;

/** A field that is left out stays, and an empty one is cleared. `payeeName` is set only once. */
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

/** They are shown this once, and replace any earlier ones. */
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
const GUARDED = { access: REAL_ACCOUNTS, sealed: true, rateLimit: 30, response: nothing } as const;

export const sendBindCode = defineCall({
  method: "POST",
  path: "/wps/v2/member/contacts/code",
  access: REAL_ACCOUNTS,
  rateLimit: 10,
  request: z.object(newContact),
  response: codeSent,
});

export const bindContact = defineCall({
  ...GUARDED,
  method: "PUT",
  path: "/wps/v2/member/contacts",
  changes: ["queues"],
  request: z.extend(confirmation, { ...newContact, verificationCode }),
  changesMember: true,
});

/** For a number or an address that was typed in by mistake. A proved one can only be replaced. */
export const dropTypedContact = defineCall({
  ...GUARDED,
  method: "DELETE",
  path: "/wps/v2/member/contacts/typed",
  request: z.object({ kind: contactKind }),
  changesMember: true,
});

/** A secret to enter in an authenticator app. It counts for nothing until it is confirmed. */
export const startAuthenticator = defineCall({
  method: "POST",
  path: "/wps/v2/member/authenticator",
  access: REAL_ACCOUNTS,
  rateLimit: 30,
  request: nothing,
  response: z.object({ secret: z.string(), uri: z.string() }),
});

export const confirmAuthenticator = defineCall({
  ...GUARDED,
  method: "PUT",
  path: "/wps/v2/member/authenticator",
  request: z.extend(confirmation, { verificationCode }),
  response: recoveryCodes,
});

export const removeAuthenticator = defineCall({
  ...GUARDED,
  method: "DELETE",
  path: "/wps/v2/member/authenticator",
  request: confirmation,
});

export const renewRecoveryCodes = defineCall({
  ...GUARDED,
  method: "POST",
  path: "/wps/v2/member/authenticator/recovery-codes",
  request: confirmation,
  response: recoveryCodes,
});

export const MAX_DEVICES_SHOWN = 50;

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

export const signOutDevice = defineCall({
  method: "DELETE",
  path: "/wps/v2/member/devices/:id",
  access: REAL_ACCOUNTS,
  changes: ["logins"],
  request: z.object({ id }),
  response: nothing,
});

export const signOutOtherDevices = defineCall({
  method: "DELETE",
  path: "/wps/v2/member/devices",
  access: REAL_ACCOUNTS,
  changes: ["logins"],
  request: nothing,
  response: nothing,
});
