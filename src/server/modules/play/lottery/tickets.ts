import { randomUUID } from "node:crypto";
import type { RequestOf } from "../../../../protocol/call";
import { type buyTicket, SALES_CLOSE_MS, type Ticket } from "../../../../protocol/lottery/calls";
import { refusal } from "../../../../protocol/errors";
import { areaOf, AREAS, type LottoArea } from "../../../../protocol/lottery/areas";
import { type LotteryBet, PLAYS, prizesOf } from "../../../../protocol/lottery/prizes";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import type { Tx } from "../../../services";
import { sha256 } from "../../../tokens";
import type { Paging } from "../../catalogue";
import { placeBet } from "../rounds/rounds";
import { lotteriesWhere } from "./rooms";

/** A ticket is one round, with one bet and one win. */
export const roundIdsOf = (ticketId: string, step: "bet" | "win") => ({
  roundId: ticketId,
  transactionId: `${ticketId}:${step}`,
});

function checkBet({ play, pick, prizeMode }: LotteryBet, area: LottoArea): void {
  const { plays, prizeModes } = AREAS[area];
  const { digits } = PLAYS[play];
  if (!plays.includes(play)) {
    throw refusal("invalid_request", `play: this lottery offers ${plays.join(", ")}`);
  }
  if (!prizeModes.includes(prizeMode)) {
    throw refusal("invalid_request", `prizeMode: this lottery offers ${prizeModes.join(", ")}`);
  }
  if (pick.length !== digits) {
    throw refusal("invalid_request", `pick: ${play} takes exactly ${digits} digits`);
  }
}

export async function sellTicket(
  tx: Tx,
  memberId: string,
  { gameToken, numero, ...bet }: RequestOf<typeof buyTicket>,
): Promise<Ticket> {
  const game = await lotteriesWhere(tx.db)
    .innerJoin("game_sessions", "game_sessions.node_id", "games.node_id")
    .select("provider")
    .where("token_hash", "=", sha256(gameToken))
    .where("member_id", "=", memberId)
    .executeTakeFirstOrThrow(() => refusal("invalid_game_token"));
  if (game.underMaintenance) throw refusal("game_maintenance");
  const area = areaOf(game.vassalage);
  checkBet(bet, area);
  if (bet.stake < game.minBet) {
    throw refusal("amount_out_of_range", `stake: must be at least ${game.minBet}`);
  }

  // The lock keeps the draw from being held, and so revealed, while this sale is under way.
  const draw = await tx.db
    .selectFrom("lottery_draws")
    .select(["id", "draws_at"])
    .where((where) => where.and({ node_id: game.nodeId, numero, held: false }))
    .where("draws_at", ">", new Date(tx.now.getTime() + SALES_CLOSE_MS))
    .forShare()
    .executeTakeFirstOrThrow(() => refusal("draw_closed"));

  const id = randomUUID();
  const { play, pick, prizeMode, stake } = bet;
  const prizes = prizesOf(bet, AREAS[area].rows);
  const { provider, gameCode } = game;
  await placeBet(tx, { provider, gameToken, ...roundIdsOf(id, "bet"), amount: stake });
  await tx.db
    .insertInto("lottery_tickets")
    .values({
      id,
      member_id: memberId,
      draw_id: draw.id,
      game_token: gameToken,
      play,
      pick,
      prize_mode: prizeMode,
      stake,
      prizes: JSON.stringify(prizes),
    })
    .execute();

  const drawsAt = draw.draws_at.toISOString();
  return { ...bet, id, gameCode, numero, drawsAt, prizes, payout: null, numbers: null };
}

export function ticketsWithDraws(db: Db) {
  return db
    .selectFrom("lottery_tickets")
    .innerJoin("lottery_draws", "lottery_draws.id", "lottery_tickets.draw_id")
    .innerJoin("games", "games.node_id", "lottery_draws.node_id");
}

export async function pageOfTickets(
  db: Db,
  memberId: string,
  { gameCode, ...paging }: Paging & { gameCode?: string },
): Promise<{ content: Ticket[]; totalPages: number }> {
  let tickets = ticketsWithDraws(db)
    .select(["lottery_tickets.id", "code as gameCode", "numero", "draws_at", "numbers"])
    .select(["play", "pick", "prize_mode as prizeMode", "stake", "prizes", "payout"])
    .where("member_id", "=", memberId)
    .orderBy("lottery_tickets.position", "desc");
  if (gameCode) tickets = tickets.where("code", "=", gameCode);

  const { rows, totalPages } = await readPage(tickets, paging);
  const content = rows.map(({ draws_at, numbers, ...ticket }) => ({
    ...ticket,
    drawsAt: draws_at.toISOString(),
    numbers: ticket.payout === null ? null : numbers,
  }));
  return { content, totalPages };
}
