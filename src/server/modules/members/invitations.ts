import { refusal } from "../../../protocol/errors";
import { roleOf } from "../../../protocol/settings";
import type { Services } from "../../services";
import type { Member } from "./members";

/** The member or agent whose invitation code this is. */
export async function findInviter({ db, installation }: Services, code: string): Promise<Member> {
  const inviter = await db
    .selectFrom("members")
    .selectAll()
    .where("referral_code", "=", code.toUpperCase())
    .executeTakeFirst();
  if (inviter && roleOf(inviter.type, installation.settings) !== "trial") return inviter;
  throw refusal("invalid_affiliate_code");
}
