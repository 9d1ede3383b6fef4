export const OPERATOR_ROLES = ["owner", "finance", "support", "content", "auditor"] as const;
export type OperatorRole = (typeof OPERATOR_ROLES)[number];

/** Who has each permission, besides the owner, who has them all. */
const HOLDERS = {
  /** One's own login, the queues' counts, and what the portal shows anyone. */
  basic: ["finance", "support", "content", "auditor"],
  readMembers: ["finance", "support", "auditor"],
  readBooks: ["finance", "auditor"],
  readLog: ["auditor"],
  moveMoney: ["finance"],
  lockMembers: ["finance", "support"],
  /** Whoever can open a member's account must not also be able to fill it, or to pay it out. */
  helpMembers: ["support"],
  checkIdentity: ["support"],
  moderate: ["support", "content"],
  editContent: ["content"],
  /** Operators, settings, and the offers that pay whoever qualifies. */
  manage: [],
} as const satisfies Record<string, readonly OperatorRole[]>;
export type Permission = keyof typeof HOLDERS;

export function rolesWith(permission: Permission): OperatorRole[] {
  return ["owner", ...HOLDERS[permission]];
}

/** A call that names no permission is the owner's alone. */
export function may(role: OperatorRole, permission: Permission = "manage"): boolean {
  return rolesWith(permission).includes(role);
}
