import { ticketPayout } from "../../../../protocol/lottery/prizes";
import { appendEvent } from "../../../events/event-log";
import type { Services, Tx } from "../../../services";
import { settleRound } from "../rounds/rounds";
import { roundIdsOf, ticketsWithDraws } from "./tickets";

const BATCH = 200;

/** Whoever locks the ticket first settles it. The others wait, and then find nothing to do. */
async function settleTicket(tx: Tx, id: string): Promise<void> {
  const ticket = await ticketsWithDraws(tx.db)
    .select(["provider", "game_token", "play", "prizes", "numbers"])
    .select(["member_id", "games.name as gameName", "games.names as gameNames"])
    .where("lottery_tickets.id", "=", id)
    .forUpdate("lottery_tickets")
    .executeTakeFirstOrThrow();
  const { provider, game_token: gameToken, numbers } = ticket;
  if (gameToken === null) return;

  const payout = ticketPayout(ticket, numbers);
  await settleRound(tx, { provider, gameToken, ...roundIdsOf(id, "win"), amount: payout });
  await tx.db
    .updateTable("lottery_tickets")
    .set({ payout, game_token: null })
    .where("id", "=", id)
    .execute();
  // A game shows its own wins. A draw is held whether or not the member is looking.
  if (payout > 0) {
    const data = { id, gameName: ticket.gameName, gameNames: ticket.gameNames, amount: payout };
    await appendEvent(tx, ticket.member_id, { type: "lottery.won", data });
  }
}

/** Settles the open tickets of held draws: one member's, or all. One that fails holds up no other. */
export async function settleTickets(
  { db, transact, log }: Services,
  memberId?: string,
): Promise<void> {
  let due = ticketsWithDraws(db)
    .select(["lottery_tickets.id", "lottery_tickets.position"])
    .where("payout", "is", null)
    .where("held", "=", true)
    .orderBy("lottery_tickets.position")
    .limit(BATCH);
  if (memberId) due = due.where("member_id", "=", memberId);

  for (let after: number | undefined = 0; after !== undefined;) {
    const batch: { id: string; position: number }[] = await due
      .where("lottery_tickets.position", ">", after)
      .execute();
    for (const { id } of batch) {
      await transact((tx) => settleTicket(tx, id)).catch((err: unknown) =>
        log.error({ err, ticket: id }, "A lottery ticket could not be settled"),
      );
    }
    after = batch[BATCH - 1]?.position;
  }
}
