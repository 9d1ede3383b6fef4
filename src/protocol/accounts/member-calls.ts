// What every page needs of a login. The calls that begin one are in `session-calls.ts`.
import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id } from "../fields";
import { languageCode } from "../language/languages";
import { MEMBER_ROLES, SIGNED_IN } from "../roles";
import { avatar } from "./avatars";

export const CONTACT_KINDS = ["mobile", "email"] as const;
export const contactKind = z.enum(CONTACT_KINDS);
export type ContactKind = z.output<typeof contactKind>;

export const memberInfoSchema = z.object({
  id,
  account: z.string(),
  userName: z.string(),
  nickname: z.string(),
  type: count,
  role: z.enum(MEMBER_ROLES),
  vipRank: count,
  /** Whether the portal has VIP ranks. */
  vipFlag: z.optional(z.boolean()),
  /** The name of the member's rank, in their language. */
  vipLabelName: z.optional(z.string()),
  /** How many promotions the member can join or claim now. */
  availablePromoCount: z.optional(count),
  /** Whether a referral promotion is running for this member. */
  referralPromo: z.optional(z.boolean()),
  /** Whether a time-out or self-exclusion is in force, during which nothing may be offered. */
  excluded: z.optional(z.boolean()),
  /** Whether the member has had no login but this one. */
  firstTimeLogin: z.boolean(),
  language: languageCode,
  icon: z.nullable(avatar),
  referralCode: z.string(),
  hasPassword: z.boolean(),
  hasPaymentPassword: z.boolean(),
  /** The unverified contacts to which this server could send a code. */
  unproved: z.optional(z.array(contactKind)),
  /** Whether the member has an upline, who sees their play and their money. */
  inTeam: z.optional(z.boolean()),
  /** What the member must give before this session may change anything. */
  owes: z.nullable(z.enum(["password", "consent"])),
});
export type MemberInfo = z.output<typeof memberInfoSchema>;

/** Gives the signed-in member's details. */
export const getMemberInfo = defineCall({
  method: "GET",
  path: "/wps/member/info",
  access: SIGNED_IN,
  request: nothing,
  response: memberInfoSchema,
});

/** Sets the language in which the server writes to this member. */
export const saveLanguage = defineCall({
  method: "PUT",
  path: "/wps/v2/member/language",
  access: SIGNED_IN,
  passive: true,
  changesMember: true,
  request: z.object({ language: languageCode }),
  response: nothing,
});

/** Ends this session and closes its sockets. */
export const logout = defineCall({
  method: "DELETE",
  path: "/wps/session/logout",
  access: SIGNED_IN,
  passive: true,
  request: nothing,
  response: nothing,
});
