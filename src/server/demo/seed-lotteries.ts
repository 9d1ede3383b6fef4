import { commitDraws, nextNumero } from "../modules/play";
import type { Tx } from "../services";
import { DEMO_LOTTERIES } from "./catalogue";

const DAY_MS = 24 * 60 * 60 * 1000;
/** So that a first visit finds results. They are drawn as all others are, and sold nothing. */
const PAST_DRAWS = 8;

/** Puts the demo's lotteries on their schedules. One that is there already is left as it is. */
export async function seedLotteries({ db, now }: Tx): Promise<void> {
  const startsAt = new Date((Math.floor(now.getTime() / DAY_MS) - PAST_DRAWS) * DAY_MS);
  const schedules = DEMO_LOTTERIES.map(({ nodeId, vendor, periodMinutes }) => ({
    nodeId,
    vassalage: vendor,
    startsAt,
    periodMs: periodMinutes * 60_000,
  }));
  const added = await db
    .insertInto("lotteries")
    .values(
      schedules.map(({ nodeId, periodMs }) => ({
        node_id: nodeId,
        starts_at: startsAt,
        period_ms: periodMs,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning("node_id")
    .execute();

  const pastDraws = schedules
    .filter(({ nodeId }) => added.some(({ node_id }) => node_id === nodeId))
    .flatMap((schedule) =>
      Array.from({ length: PAST_DRAWS }, (_draw, index) => ({
        ...schedule,
        numero: nextNumero(schedule, now) - PAST_DRAWS + index,
      })),
    );
  await commitDraws(db, pastDraws);
}
