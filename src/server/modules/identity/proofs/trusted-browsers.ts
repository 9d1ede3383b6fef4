import { sql } from "kysely";
import type { Db } from "../../../db/schema";
import { type Browser, COOKIE_MINUTES } from "../../../http/browser";
import { newToken, sha256 } from "../../../tokens";

const hashOf = (browser: Browser): string => sha256(browser.cookie("trust") ?? "");

export async function isTrusted(db: Db, browser: Browser, memberId: string): Promise<boolean> {
  const trust = await db
    .selectFrom("trusted_browsers")
    .select("member_id")
    .where((where) => where.and({ token_hash: hashOf(browser), member_id: memberId }))
    .where("expires_at", ">", sql<Date>`now()`)
    .executeTakeFirst();
  return trust !== undefined;
}

/** The token is always a new one. Others who trust the same browser move to it. */
export async function trustBrowser(db: Db, browser: Browser, memberId: string): Promise<void> {
  const token = newToken();
  const token_hash = sha256(token);
  const expires_at = sql<Date>`now() + ${COOKIE_MINUTES.trust} * interval '1 minute'`;
  await db
    .updateTable("trusted_browsers")
    .set({ token_hash })
    .where("token_hash", "=", hashOf(browser))
    .execute();
  await db
    .insertInto("trusted_browsers")
    .values({ token_hash, member_id: memberId, expires_at })
    .onConflict((conflict) =>
      conflict.columns(["token_hash", "member_id"]).doUpdateSet({ expires_at }),
    )
    .execute();
  browser.setCookie("trust", token);
}

export async function trustNoBrowser(db: Db, memberId: string): Promise<void> {
  await db.deleteFrom("trusted_browsers").where("member_id", "=", memberId).execute();
}
