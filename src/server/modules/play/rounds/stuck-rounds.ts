import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import { refusal } from "../../../../protocol/errors";
import type { listStuckRounds } from "../../../../protocol/games/round-calls";
import { knownId } from "../../../db/ids";
import { readPage } from "../../../db/paging";
import { lockMember } from "../../../ledger/member-lock";
import { DAY_MS } from "../../../periods";
import type { Reading, Tx } from "../../../services";
import { openMoment } from "./play-totals";
import { termsAt, wakeSettled } from "./rounds";

const HOUR_MS = 60 * 60_000;
/** Bets on these wait for an event, which may be weeks away. */
const SLOW_TYPES = ["SPORTS", "ESPORTS", "LOTT"];
const SLOW_MS = 31 * DAY_MS;

/** The portal's own lotteries settle by themselves, and a round with no money in it waits for nothing. */
export function stuckRounds({ db, now, settings }: Reading) {
  const before = (ms: number) => sql<Date>`${new Date(now.getTime() - ms)}::timestamptz`;
  return db
    .selectFrom("rounds as r")
    .innerJoin("games as g", "g.node_id", "r.node_id")
    .where("r.settled_at", "is", null)
    .where(sql<boolean>`(r.stake > 0 or r.payout > 0)`)
    .where(sql<boolean>`not exists (select from lotteries where node_id = r.node_id)`)
    .where(
      sql<Date>`coalesce(r.raised_at, r.created_at)`,
      "<=",
      sql<Date>`case when g.game_type = any(${SLOW_TYPES}::text[]) then ${before(SLOW_MS)}
        else ${before(settings.openRoundHours * HOUR_MS)} end`,
    );
}

const payout = sql<number>`coalesce(r.payout, 0)`.as("payout");

export async function pageOfStuckRounds(
  reading: Reading,
  page: RequestOf<typeof listStuckRounds>,
): Promise<ResponseOf<typeof listStuckRounds>> {
  const stuck = stuckRounds(reading)
    .innerJoin("members as m", "m.id", "r.member_id")
    .select(["r.id", "m.id as memberId", "m.username", "r.provider", "g.name as game", "r.stake"])
    .select(["r.vendor_round_id as roundId", payout, sql<string>`iso_time(r.created_at)`.as("at")])
    .orderBy("r.created_at")
    .orderBy("r.id");
  const { rows, totalPages } = await readPage(stuck, page);
  return { content: rows, totalPages };
}

export async function endStuckRound(tx: Tx, id: string, how: "close" | "refund"): Promise<void> {
  const find = () =>
    stuckRounds(tx)
      .innerJoin("members as m", "m.id", "r.member_id")
      .select(["r.member_id", "m.ancestors", payout])
      .where("r.id", "=", knownId(id, "round_not_stuck"))
      .executeTakeFirstOrThrow(() => refusal("round_not_stuck"));
  await lockMember(tx, (await find()).member_id);
  const round = await find();
  if (how === "refund" && round.payout > 0) throw refusal("round_has_won");

  const terms = termsAt(tx, await openMoment(tx));
  await sql`select end_stuck_round(
    ${id}, ${how === "refund"}, ${tx.settings.isSingle}, ${tx.now}, ${terms})`.execute(tx.db);
  tx.wake(`member:${round.member_id}`);
  wakeSettled(tx, { ancestors: round.ancestors, movesWinners: true });
}
