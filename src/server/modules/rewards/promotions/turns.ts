import { latestOf } from "../../../periods";
import { readingOf, type Services } from "../../../services";
import { reviseAsOf } from "../../settings";
import { cycleOf } from "./joining";
import { listedPromotions, phaseOf } from "./promotions";

/** Has open pages read the promotions again when one starts, ends or begins another day or week. */
export async function announceTurns(services: Services): Promise<void> {
  const reading = readingOf(services);
  const turns = (await listedPromotions(reading)).flatMap(({ body, created_at }) => {
    const cycle = phaseOf(body, reading.now) === "join" && cycleOf(body.offer, reading).start;
    return [body.startsAt, body.endsAt, cycle]
      .flatMap((moment) => (moment ? [new Date(moment)] : []))
      .filter((moment) => moment > created_at && moment <= reading.now);
  });
  if (turns.length > 0)
    await services.transact((tx) => reviseAsOf(tx, "promotions", latestOf(...turns)));
}
