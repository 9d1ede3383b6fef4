import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import type { RequestOf } from "../../protocol/call";
import type { playRound, Table } from "../../protocol/sandbox/calls";
import { drawsOf, payoutOf } from "../../protocol/sandbox/engines/round";
import { refusal } from "../../protocol/errors";
import { knownId } from "../db/ids";
import type { FindGame } from "./catalogue";
import type { PlayRow, SandboxDb, TableRow } from "./schema";
import { digestOf } from "./seeds";

export type PlayRequest = RequestOf<typeof playRound>;

function checkBet(
  { rules, minBet }: Pick<Table["game"], "rules" | "minBet">,
  { bet, stake }: PlayRequest,
): void {
  if (bet.engine !== rules.engine) {
    throw refusal("invalid_request", `bet.engine: this game is "${rules.engine}"`);
  }
  if (rules.engine === "slot" && !isDeepStrictEqual(bet, rules)) {
    throw refusal("invalid_request", `bet.lines: this game has ${rules.lines}`);
  }
  if (stake < minBet) throw refusal("amount_out_of_range", `stake: must be at least ${minBet}`);
}

/**
 * Writes a round's result down before any money moves, so a crash cannot lose a stake. A nonce
 * serves one bet: the same request finds the same play, and any other is refused.
 */
export function draw(
  db: SandboxDb,
  findGame: FindGame,
  request: PlayRequest,
): Promise<{ table: TableRow; play: PlayRow }> {
  const { tableId, nonce, clientSeed, stake, bet } = request;

  return db.transaction().execute(async (tx) => {
    const table = await tx
      .selectFrom("sandbox_tables")
      .selectAll()
      .where("id", "=", knownId(tableId, "invalid_game_token"))
      .forUpdate()
      .executeTakeFirstOrThrow(() => refusal("invalid_game_token"));
    checkBet(findGame(table.game_code), request);

    const earlier = await tx
      .selectFrom("sandbox_plays")
      .selectAll()
      .select(
        sql<boolean>`stage = 'drawn' and started_at < now() - interval '15 seconds'`.as(
          "is_abandoned",
        ),
      )
      .where((where) => where.and({ table_id: table.id, nonce }))
      .executeTakeFirst();
    // The job is about to settle or call off such a play, and must not race with a late retry.
    if (earlier?.is_abandoned)
      throw refusal("transaction_conflict", "nonce: that round was interrupted");
    if (earlier) {
      const asked = [earlier.client_seed, earlier.stake, earlier.bet];
      if (isDeepStrictEqual(asked, [clientSeed, stake, bet])) return { table, play: earlier };
      throw refusal("transaction_conflict", "nonce: was already used for another bet");
    }
    if (nonce !== table.nonce) {
      throw refusal("transaction_conflict", `nonce: the next round is ${table.nonce}`);
    }

    const draws = drawsOf(bet.engine, digestOf(table.server_seed, clientSeed, nonce));
    const play = await tx
      .insertInto("sandbox_plays")
      .values({
        table_id: table.id,
        nonce,
        server_seed: table.server_seed,
        client_seed: clientSeed,
        bet: JSON.stringify(bet),
        stake,
        draws: JSON.stringify(draws),
        payout: payoutOf(bet, stake, draws),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { table, play };
  });
}
