import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { newToken, sha256 } from "../../../tokens";
import type { Arrival } from "./arrival";
import { loginIsLive } from "./logins";

export const TICKET_SECONDS = 60;

/** Like logins, tickets run on the database's real time. */
export async function issue(db: Db, loginId: string): Promise<string> {
  const ticket = newToken();
  await db
    .deleteFrom("login_tickets")
    .where(sql<boolean>`expires_at <= now()`)
    .execute();
  await db
    .insertInto("login_tickets")
    .values({
      ticket_hash: sha256(ticket),
      login_id: loginId,
      expires_at: sql`now() + make_interval(secs => ${TICKET_SECONDS})`,
    })
    .execute();
  return ticket;
}

/** Uses the ticket up, and says whose it was. */
export function redeem(db: Db, ticket: string): Promise<Arrival> {
  return db
    .deleteFrom("login_tickets")
    .using("logins")
    .whereRef("logins.id", "=", "login_tickets.login_id")
    .where("ticket_hash", "=", sha256(ticket))
    .where(sql<boolean>`login_tickets.expires_at > now()`)
    .where(loginIsLive)
    .returning(["logins.member_id as memberId", "logins.id as sourceLoginId"])
    .executeTakeFirstOrThrow(() => refusal("invalid_ticket"));
}
