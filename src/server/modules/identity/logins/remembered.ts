import { sql } from "kysely";
import type { Db } from "../../../db/schema";
import { type Browser, COOKIE_MINUTES } from "../../../http/browser";
import type { Services, Tx } from "../../../services";
import { newToken, sha256 } from "../../../tokens";
import type { Member } from "../members/members";
import { dropPendingLogins } from "../proofs/codes";
import { endLogins, loginIsLive } from "./logins";
import { trustNoBrowser } from "../proofs/trusted-browsers";

const hashOf = (browser: Browser): string => sha256(browser.cookie("remember") ?? "");

export async function findRemembered(
  db: Db,
  browser: Browser,
): Promise<(Member & { token_hash: string }) | undefined> {
  return db
    .selectFrom("remembered_browsers")
    .innerJoin("members", "members.id", "member_id")
    .selectAll("members")
    .select("token_hash")
    .where("token_hash", "=", hashOf(browser))
    .where("expires_at", ">", sql<Date>`now()`)
    .executeTakeFirst();
}

/** When a remembered browser was last used, if it has been left idle since with a login open. */
export async function lockedSince(
  { db, installation }: Services,
  { id, token_hash }: Member & { token_hash: string },
): Promise<Date | undefined> {
  const lockedBefore = sql<Date>`now() - make_interval(mins => ${installation.settings.idleMinutes})`;
  const lastUse = sql<Date>`max(active_at)`;
  const locked = await db
    .selectFrom("logins")
    .select(lastUse.as("activeAt"))
    .where((where) => where.and({ member_id: id, remembered_hash: token_hash }))
    .having(sql<boolean>`bool_or(${loginIsLive})`)
    .having(lastUse, "<=", lockedBefore)
    .executeTakeFirst();
  return locked?.activeAt;
}

export async function forget(db: Db, browser: Browser): Promise<void> {
  if (browser.cookie("remember") === undefined) return;
  await db.deleteFrom("remembered_browsers").where("token_hash", "=", hashOf(browser)).execute();
  browser.setCookie("remember", undefined);
}

/** Gives the browser a token in place of a saved password, and returns its hash. */
export async function remember(db: Db, browser: Browser, memberId: string): Promise<string> {
  await forget(db, browser);
  const token = newToken();
  await db
    .insertInto("remembered_browsers")
    .values({
      token_hash: sha256(token),
      member_id: memberId,
      expires_at: sql`now() + ${COOKIE_MINUTES.remember} * interval '1 minute'`,
    })
    .execute();
  browser.setCookie("remember", token);
  return sha256(token);
}

/**
 * Ends logins, and the remembering that would let their browsers straight back in. Ending all but
 * one forgets every remembered and trusted browser, and every half-finished login. Returns how many
 * logins it ended.
 */
export async function revokeLogins(
  tx: Tx,
  memberId: string,
  which: Parameters<typeof endLogins>[2],
): Promise<number> {
  const ended = await endLogins(tx, memberId, which);
  await tx.db
    .deleteFrom("remembered_browsers")
    .where("member_id", "=", memberId)
    .$if(which.only !== undefined, (some) =>
      some.where("token_hash", "=", ended[0]?.remembered_hash ?? ""),
    )
    .execute();
  if (which.only === undefined) {
    await trustNoBrowser(tx.db, memberId);
    await dropPendingLogins(tx.db, memberId);
  }
  return ended.length;
}
