import { refusal } from "../../protocol/errors";
import { knownId } from "../db/ids";
import type { Tx } from "../services";

/**
 * Makes this transaction the only one to change the member's money, log or orders until it ends.
 * Take it before reading whatever the change depends on, and before any other row's lock.
 */
export async function lockMember(tx: Tx, memberId: string): Promise<void> {
  await tx.db
    .selectFrom("members")
    .select("id")
    .where("id", "=", knownId(memberId, "member_not_found"))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => refusal("member_not_found"));
}
