import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { MemberRole } from "../../../../protocol/roles";
import { roleOf, type Settings } from "../../../../protocol/settings";
import { gathering } from "../../../db/gathering";
import type { Db } from "../../../db/schema";
import { staleHint } from "../../../cluster/stale-hint";
import type { LoginState } from "../../../http/access-control";
import { CHUNK, LONG_AGO } from "../../../jobs/pruning";
import type { Services, Tx } from "../../../services";
import { newToken, sha256 } from "../../../tokens";

/** Logins run on the database's real time, whatever the business clock says. */
export const loginIsLive = sql<boolean>`logins.expires_at > now()`;
const idleMs = sql<number>`greatest(extract(epoch from now() - logins.active_at) * 1000, 0)::integer`;

/** Activity is written down no more often than this. */
const ACTIVITY_GRAIN_MS = 10_000;

export interface LoginDetails {
  readonly address?: string;
  readonly userAgent?: string;
  readonly mustChangePassword?: boolean;
  readonly rememberedHash?: string;
  /** For a login that begins idle already. */
  readonly activeAt?: Date;
  readonly expiresAt?: Date;
}

export async function startLogin(
  db: Db,
  memberId: string,
  details: LoginDetails = {},
): Promise<{ token: string; loginId: string }> {
  const locked = await db
    .selectFrom("members")
    .select("id")
    .where("id", "=", memberId)
    .where("lock_reason", "is not", null)
    .executeTakeFirst();
  if (locked) throw refusal("account_locked");

  const token = newToken();
  const { id } = await db
    .insertInto("logins")
    .values({
      member_id: memberId,
      token_hash: sha256(token),
      expires_at: details.expiresAt ?? sql`now() + interval '12 hours'`,
      address: details.address,
      user_agent: details.userAgent,
      must_change_password: details.mustChangePassword,
      remembered_hash: details.rememberedHash,
      active_at: details.activeAt,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { token, loginId: id };
}

/** Ends a member's logins, and closes their sockets. Returns those that it ended. */
export async function endLogins(
  tx: Tx,
  memberId: string,
  { only, except }: { readonly only?: string; readonly except?: string },
): Promise<{ remembered_hash: string | null }[]> {
  const ended = await tx.db
    .updateTable("logins")
    .set({ expires_at: sql`now()` })
    .where("member_id", "=", memberId)
    .where(loginIsLive)
    .$if(only !== undefined, (update) => update.where("id", "=", only ?? ""))
    .$if(except !== undefined, (update) => update.where("id", "<>", except ?? ""))
    .returning(["id", "remembered_hash"])
    .execute();
  for (const { id } of ended) tx.wake(`login:${id}`);
  tx.wake(staleHint("logins", memberId));
  await tx.state("loginsEnded", { memberId, only, except });
  return ended;
}

function lockTimeLeft(idleForMs: number, role: MemberRole, { idleMinutes }: Settings): number {
  // A trial account has nothing to protect, and no password to unlock with.
  return Math.max(idleMinutes * 60_000 - (role === "trial" ? 0 : idleForMs), 0);
}

async function liveLogins(db: Db, hashes: readonly string[]) {
  const rows = await db
    .selectFrom("logins")
    .innerJoin("members", "members.id", "logins.member_id")
    .select(["logins.id", "member_id", "type", "language", "must_change_password", "owes_consent"])
    .select(["token_hash", idleMs.as("idleMs")])
    .where("token_hash", "=", sql<string>`any(${hashes})`)
    .where(loginIsLive)
    // A login that began while the lock was being set has not been ended by it.
    .where("lock_reason", "is", null)
    .execute();
  return hashes.map((hash) => rows.find(({ token_hash }) => token_hash === hash));
}

type LiveLogin = Awaited<ReturnType<typeof liveLogins>>[number];
/** After an outage thousands of sockets return at once, and their logins are read together. */
const finders = new WeakMap<Db, (hash: string) => Promise<LiveLogin>>();

export async function findCaller(
  { db, installation: { settings } }: Services,
  token: string,
): Promise<LoginState | undefined> {
  if (token === "") return undefined;
  const find = finders.get(db) ?? gathering((hashes: string[]) => liveLogins(db, hashes));
  finders.set(db, find);
  const row = await find(sha256(token));
  if (!row) return undefined;

  const role = roleOf(row.type, settings);
  const consent = row.owes_consent ? "consent" : null;
  return {
    memberId: row.member_id,
    loginId: row.id,
    role,
    language: row.language,
    owes: row.must_change_password ? "password" : consent,
    idleMs: row.idleMs,
    locksInMs: lockTimeLeft(row.idleMs, role, settings),
  };
}

export async function markActive(db: Db, loginId: string): Promise<void> {
  await db
    .updateTable("logins")
    .set({ active_at: sql`now()` })
    .where("id", "=", loginId)
    .execute();
}

/** Lets a login do something, which counts as activity, unless it is locked or owes a step. */
export async function admitAction(
  db: Db,
  login: Omit<LoginState, "memberId" | "role" | "language">,
): Promise<void> {
  if (login.owes === "password") throw refusal("password_change_required");
  if (login.owes === "consent") throw refusal("consent_required");
  if (login.locksInMs === 0) throw refusal("login_locked");
  // This comes before the member's turn, and so must not wait for a row that is held.
  if (login.idleMs > ACTIVITY_GRAIN_MS)
    await sql`update logins set active_at = now() where id in (
      select id from logins where id = ${login.loginId} for no key update skip locked)`.execute(db);
}

/** For `place_bet`, which does the same for a bet: that comes from the vendor, not from the member. */
export function idleTerms(settings: Settings): { lockAfterMs: number; activityGrainMs: number } {
  return { lockAfterMs: lockTimeLeft(0, "member", settings), activityGrainMs: ACTIVITY_GRAIN_MS };
}

/** Those of the given logins that have ended, or that a restore has taken away. */
export async function endedLogins(db: Db, loginIds: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select given.id from unnest(${loginIds}::uuid[]) given (id)
    where not exists (select from logins where logins.id = given.id and ${loginIsLive})`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

/** A member's last ended login stays: it tells that their next one is not their first. */
export const OLD_LOGINS = sql`delete from logins where id = any(array(
    select l.id from logins l
    where l.expires_at < ${LONG_AGO}
      and not exists (select from game_sessions s where s.login_id = l.id)
      and exists (
        select from logins later
        where later.member_id = l.member_id and later.created_at > l.created_at
          and later.expires_at < now())
    limit ${CHUNK}))`;
