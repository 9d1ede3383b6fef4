import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { ANYONE, REAL_ACCOUNTS } from "../roles";

export const PUSH_KINDS = ["deposit", "withdrawal", "message", "contract"] as const;
export type PushKind = (typeof PUSH_KINDS)[number];
export const SALARY_DIGESTS = ["off", "hourly", "daily"] as const;

/** A member's further browsers push out the ones that they have used least lately. */
export const MAX_SUBSCRIPTIONS = 10;
/** A page that is in view says so this often. */
export const IN_VIEW_EVERY_MS = 20_000;

const choicesSchema = z.object({
  kinds: z._default(z.array(z.enum(PUSH_KINDS)).check(z.maxLength(PUSH_KINDS.length)), [
    ...PUSH_KINDS,
  ]),
  salary: z._default(z.enum(SALARY_DIGESTS), "off"),
  /** Whether amounts, and the titles of messages, may show on a locked screen. */
  amounts: z._default(z.boolean(), false),
});
export type PushChoices = z.output<typeof choicesSchema>;

const endpoint = z.url({ protocol: /^https?$/ }).check(z.maxLength(2_048));
const base64url = (bytes: number) =>
  z
    .string()
    .check(
      z.regex(
        new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`),
        `must be ${bytes} bytes in base64url`,
      ),
    );

/** The VAPID public key, which a browser subscribes with. */
export const getPushKey = defineCall({
  method: "GET",
  path: "/wps/v2/push/key",
  access: ANYONE,
  request: nothing,
  response: z.object({ publicKey: z.string() }),
});

/** The member's browsers. Each knows itself by its public key, since an endpoint is a secret. */
export const getPushSubscriptions = defineCall({
  method: "GET",
  path: "/wps/v2/push/subscriptions",
  access: REAL_ACCOUNTS,
  staleOn: ["logins"],
  request: nothing,
  response: z.object({
    content: z.array(z.object({ p256dh: z.string(), ...choicesSchema.shape })),
  }),
});

/** Takes what `PushSubscription.toJSON()` gives, with the choices. Signing this login out ends it. */
export const savePushSubscription = defineCall({
  method: "PUT",
  path: "/wps/v2/push/subscription",
  access: REAL_ACCOUNTS,
  passive: true,
  sealed: true,
  changes: ["logins"],
  rateLimit: 60,
  request: z.object({
    endpoint,
    keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
    ...choicesSchema.shape,
  }),
  response: nothing,
});

/** Ends the subscription with this endpoint, or with none given, the one that this login made. */
export const endPushSubscription = defineCall({
  method: "DELETE",
  path: "/wps/v2/push/subscription",
  access: REAL_ACCOUNTS,
  passive: true,
  sealed: true,
  changes: ["logins"],
  request: z.object({ endpoint: z.optional(endpoint) }),
  response: nothing,
});

/** Nothing is pushed while a page is in view, nor afterwards what it has shown. */
export const reportView = defineCall({
  method: "POST",
  path: "/wps/v2/push/view",
  access: REAL_ACCOUNTS,
  passive: true,
  request: z.object({
    /** Tells a member's pages apart. */
    page: z.string().check(z.minLength(1), z.maxLength(64)),
    inView: z.boolean(),
  }),
  response: nothing,
});
