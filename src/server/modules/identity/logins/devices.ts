import Bowser from "bowser";
import type { ResponseOf } from "../../../../protocol/call";
import { type getDevices, MAX_DEVICES_SHOWN } from "../../../../protocol/accounts/security-calls";
import type { Db } from "../../../db/schema";
import type { Caller } from "../../../http/access-control";
import { loginIsLive } from "./logins";

function nameOf(userAgent: string | null): string {
  if (!userAgent) return "";
  const { browser, os } = Bowser.parse(userAgent);
  return [browser.name, os.name].filter(Boolean).join(" · ");
}

/** The member's live logins: this one, and then the most recently used. */
export async function listDevices(
  db: Db,
  { memberId, loginId }: Caller,
): Promise<ResponseOf<typeof getDevices>> {
  const rows = await db
    .selectFrom("logins")
    .select(["id", "address", "user_agent", "created_at", "active_at"])
    .where("member_id", "=", memberId)
    .where(loginIsLive)
    .orderBy((login) => login("id", "=", loginId), "desc")
    .orderBy("active_at", "desc")
    .limit(MAX_DEVICES_SHOWN)
    .execute();

  return rows.map((row) => ({
    id: row.id,
    current: row.id === loginId,
    name: nameOf(row.user_agent),
    address: row.address ?? "",
    signedInAt: row.created_at.toISOString(),
    activeAt: row.active_at.toISOString(),
  }));
}
