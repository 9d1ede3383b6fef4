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

/**
 * Gives the VAPID public key, with which a browser subscribes. The key pair is derived from the
 * data key, so there is none to make or keep.
 */
export const getPushKey = defineCall({
  method: "GET",
  path: "/wps/v2/push/key",
  access: ANYONE,
  request: nothing,
  response: z.object({ publicKey: z.string() }),
});

/**
 * Lists the member's subscribed browsers. Each is named by its public key, since an endpoint is a
 * secret.
 */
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

/**
 * Subscribes a browser to push notifications, or changes its choices. `endpoint` and `keys` are
 * what `PushSubscription.toJSON()` gives. A member can have 10, and another replaces the one saved
 * longest ago.
 *
 * The member is notified, in their language, of a credited `deposit`, a change to a `withdrawal`,
 * any other `message`, and a `contract` offer. An excluded member gets no messages or offers. A
 * `salary` digest comes two minutes after an hour or day with any pay. A push decrypts to JSON with
 * `title`, `body`, `lang`, `tag` (`EPOCH:SEQ`) and the `path` that a tap opens.
 *
 * Signing out ends this browser's subscription, a new password ends the other browsers', and an
 * account lock ends all. A session that merely expires keeps it until someone else logs in there.
 *
 * Each subscription has a cursor in the member's event log, so a commit neither waits for a push
 * nor loses one. Of a backlog, the newest four are sent, and none over a day old. A 404 or 410 from
 * the push service deletes the subscription. After a 429, a 5xx or 10 s of silence the server tries
 * again in 15 s, doubling up to an hour, or after `Retry-After` up to that hour. Any other refusal
 * is logged and skipped.
 */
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

/** Ends the subscription with this endpoint or, with none given, the one that this session made. */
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

/**
 * Says that a page is in view, which it repeats every 20 s, or that it no longer is. Nothing is
 * pushed while any of the member's pages is in view, nor afterwards what that page showed. A page
 * that is frozen or cut off counts as in view for up to 30 s more.
 */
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
