import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, MAX_LOGIN_NAME_LENGTH, MAX_PASSWORD_LENGTH, text } from "../fields";
import { languageCode } from "../languages";
import { ANYONE, MEMBER_ROLES, SIGNED_IN } from "../roles";

export const signedIn = z.object({ token: z.string() });

export const login = defineCall({
  method: "POST",
  path: "/wps/session/login",
  access: ANYONE,
  sealed: true,
  rateLimit: 60,
  request: z.object({
    username: text(MAX_LOGIN_NAME_LENGTH),
    password: text(MAX_PASSWORD_LENGTH),
    type: z._default(z.literal("username"), "username"),
  }),
  response: signedIn,
});

export const logout = defineCall({
  method: "DELETE",
  path: "/wps/session/logout",
  access: SIGNED_IN,
  request: nothing,
  response: nothing,
});

export const memberInfoSchema = z.object({
  id,
  account: z.string(),
  userName: z.string(),
  nickname: z.string(),
  type: count,
  role: z.enum(MEMBER_ROLES),
  vipRank: count,
  /** Whether the member has had no login but this one. */
  firstTimeLogin: z.boolean(),
  language: languageCode,
});
export type MemberInfo = z.output<typeof memberInfoSchema>;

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
  request: z.object({ language: languageCode }),
  response: nothing,
});
