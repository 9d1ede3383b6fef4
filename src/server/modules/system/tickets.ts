import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import type { Db } from "../../db/schema";
import type { Tx } from "../../services";
import { newToken, sha256 } from "../../tokens";
import { type LoginDetails, loginIsLive, startLogin } from "../session/logins";
import { systemDb } from "./schema";

export const TICKET_SECONDS = 60;

/** Like logins, tickets run on the database's real time. */
export async function issue(db: Db, loginId: string): Promise<string> {
  const ticket = newToken();
  await systemDb(db)
    .deleteFrom("login_tickets")
    .where(sql<boolean>`expires_at <= now()`)
    .execute();
  await systemDb(db)
    .insertInto("login_tickets")
    .values({
      ticket_hash: sha256(ticket),
      login_id: loginId,
      expires_at: sql`now() + make_interval(secs => ${TICKET_SECONDS})`,
    })
    .execute();
  return ticket;
}

/**
 * Uses the ticket up, and gives the token of a new login. That ends when the ticket's own login
 * was due to, so that no chain of tickets outlasts a password.
 */
export async function redeem({ db }: Tx, ticket: string, details: LoginDetails): Promise<string> {
  const source = await systemDb(db)
    .deleteFrom("login_tickets")
    .using("logins")
    .whereRef("logins.id", "=", "login_tickets.login_id")
    .where("ticket_hash", "=", sha256(ticket))
    .where(sql<boolean>`login_tickets.expires_at > now()`)
    .where(loginIsLive)
    .returning(["logins.member_id", "logins.expires_at"])
    .executeTakeFirstOrThrow(() => refusal("invalid_ticket"));

  const { token, loginId } = await startLogin(db, source.member_id, details);
  await db
    .updateTable("logins")
    .set({ expires_at: source.expires_at })
    .where("id", "=", loginId)
    .execute();
  return token;
}
