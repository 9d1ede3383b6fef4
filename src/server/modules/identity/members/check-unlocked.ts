import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { getMember } from "./members";

/** Whatever lets money or goods leave the house on an operator's word asks this first. */
export async function checkUnlocked(db: Db, memberId: string): Promise<void> {
  if ((await getMember(db, memberId)).lock_reason !== null) throw refusal("member_locked");
}
