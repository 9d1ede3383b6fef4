import { isUuid } from "../db/ids";
import type { Db } from "../db/schema";
import type { KnownPlayer, Player, Visitor } from "./kit";

/** Gives a member their pseudonym at this provider, or finds the one that they have. */
export async function asPlayer(
  db: Db,
  provider: string,
  memberId: string,
  visitor: Visitor,
): Promise<Player> {
  const { country } = visitor;
  const { player_id: id } = await db
    .insertInto("provider_players")
    .values({ provider, member_id: memberId, country })
    .onConflict((conflict) => conflict.columns(["provider", "member_id"]).doUpdateSet({ country }))
    .returning("player_id")
    .executeTakeFirstOrThrow();
  return { id, ...visitor };
}

export async function findPlayer(
  db: Db,
  provider: string,
  id: string,
): Promise<(KnownPlayer & { readonly memberId: string }) | undefined> {
  if (!isUuid(id)) return undefined;
  const row = await db
    .selectFrom("provider_players")
    .innerJoin("members", "members.id", "member_id")
    .select(["member_id as memberId", "country", "created_at as registeredAt", "lock_reason"])
    .where((where) => where.and({ provider, player_id: id }))
    .executeTakeFirst();
  if (!row) return undefined;
  const { lock_reason, ...player } = row;
  return { id, ...player, isLocked: lock_reason !== null };
}
