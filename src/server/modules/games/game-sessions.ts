import { refusal } from "../../../protocol/errors";
import type { Db } from "../../db/schema";
import { newToken, sha256 } from "../../tokens";
import { type Caller, idleMs, loginIsLive } from "../session/logins";

/** Whom and what a game token stands for. */
export interface GameSession {
  readonly memberId: string;
  readonly ancestors: readonly string[];
  readonly nodeId: string;
  readonly gameName: string;
  readonly vendor: string;
  readonly iconUrl: string;
  /** False once the login behind it has ended. Wins and rollbacks are still taken then. */
  readonly live: boolean;
  readonly loginId: string;
  readonly idleMs: number;
}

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
    .innerJoin("members", "members.id", "game_sessions.member_id")
    .select([
      "members.id as memberId",
      "members.ancestors",
      "games.node_id as nodeId",
      "games.name as gameName",
      "games.vendor",
      "games.icon_url as iconUrl",
      loginIsLive.as("live"),
      "logins.id as loginId",
      idleMs.as("idleMs"),
    ])
    .where("game_sessions.token_hash", "=", sha256(gameToken))
    .where("games.provider", "=", provider)
    .executeTakeFirstOrThrow(() => refusal("invalid_game_token"));
}
