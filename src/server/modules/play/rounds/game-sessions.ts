import { sql } from "kysely";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import type { Caller } from "../../../http/access-control";
import { CHUNK, LONG_AGO } from "../../../jobs/pruning";
import { newToken, sha256 } from "../../../tokens";
import { loginIsLive } from "../../identity";

/** Whom and what a game token stands for. */
export interface GameSession {
  readonly memberId: string;
  /** Their pseudonym at the provider. */
  readonly playerId: string | null;
  readonly nodeId: string;
  readonly vendor: string;
  /** False once the login behind it has ended. Wins and rollbacks are still taken then. */
  readonly live: boolean;
}

/** The code is that of an unknown token, and `value` tells the two apart. */
export const expiredToken = (): Error =>
  refusal("invalid_game_token", "The game token has expired.", { expired: true });

/** Returns the token by which the vendor acts on this member's wallet. */
export async function startGameSession(
  db: Db,
  { memberId, loginId }: Omit<Caller, "role">,
  nodeId: string,
): Promise<string> {
  const gameToken = newToken();
  await db
    .insertInto("game_sessions")
    .values({
      token_hash: sha256(gameToken),
      login_id: loginId,
      member_id: memberId,
      node_id: nodeId,
    })
    .execute();
  return gameToken;
}

/** A token is good only with the provider of the game that it was made for. */
export function findGameSession(db: Db, provider: string, gameToken: string): Promise<GameSession> {
  return db
    .selectFrom("game_sessions")
    .innerJoin("games", "games.node_id", "game_sessions.node_id")
    .innerJoin("logins", "logins.id", "game_sessions.login_id")
    .leftJoin("provider_players as p", (join) =>
      join.on("p.provider", "=", provider).onRef("p.member_id", "=", "game_sessions.member_id"),
    )
    .select([
      "p.player_id as playerId",
      "game_sessions.member_id as memberId",
      "games.node_id as nodeId",
      "games.vendor",
      loginIsLive.as("live"),
    ])
    .where("game_sessions.token_hash", "=", sha256(gameToken))
    .where("games.provider", "=", provider)
    .executeTakeFirstOrThrow(() => refusal("invalid_game_token"));
}

/** A vendor needs its token to settle a round, however late, and to repeat that call for a while. */
export const OLD_GAME_SESSIONS = sql`delete from game_sessions where token_hash = any(array(
    select s.token_hash from game_sessions s join logins l on l.id = s.login_id
    where l.expires_at < ${LONG_AGO} and not exists (
      select from rounds r
      where r.member_id = s.member_id and r.node_id = s.node_id
        and (r.stake > 0 or r.stakeless is not null) and (r.settled_at is null or r.settled_at > ${LONG_AGO})
        and r.created_at < l.expires_at + interval '1 day'
          + (select clock_offset_ms from installation) * interval '1 ms')
    limit ${CHUNK}))`;
