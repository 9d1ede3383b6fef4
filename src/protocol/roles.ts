/** What a signed-in account is. It follows from the account's numeric `type` and the settings. */
export const MEMBER_ROLES = ["trial", "member", "agent"] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

/** An `operator` shows the operator key; a `provider` signs its request. */
export type Role = "visitor" | MemberRole | "operator" | "provider";

export const ANYONE = ["visitor", ...MEMBER_ROLES] as const;
export const SIGNED_IN = MEMBER_ROLES;
export const REAL_ACCOUNTS = ["member", "agent"] as const;
export const AGENTS = ["agent"] as const;
export const OPERATOR = ["operator"] as const;
export const PROVIDER = ["provider"] as const;

/** Whether a call is open to all alike, so that its answer cannot depend on who asks. */
export function isForAnyone(access: readonly Role[]): boolean {
  return ANYONE.every((role) => access.includes(role));
}
