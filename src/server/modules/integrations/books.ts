import type { ResponseOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import type { syncGames } from "../../../protocol/providers/office-calls";
import type { Period } from "../../periods";
import { unlessStopped } from "../../providers/polling";
import type { Provider } from "../../providers/provider";
import type { Services } from "../../services";
import { pictureOriginsOf, syncCatalogue } from "../catalogue";
import { compareTransactions } from "../play";
import { revise } from "../settings";

export const HOUR_MS = 60 * 60_000;
/** The two sides date a transaction a little differently. */
const MARGIN_MS = 10 * 60_000;

export async function sync(
  services: Services,
  name: string,
  provider: Provider,
): Promise<ResponseOf<typeof syncGames>> {
  if (!provider.listGames) throw refusal("no_provider");
  const games = await unlessStopped(services, provider.listGames());
  return services.transact(async (tx) => {
    const result = await syncCatalogue(tx, name, games);
    provider.pictureOrigins = await pictureOriginsOf(tx.db, name);
    if (result.added + result.changed > 0) await revise(tx, "catalogue");
    if (result.skipped > 0)
      services.log.warn({ provider: name, problems: result.problems }, "Games were left out");
    return result;
  });
}

/** Compares a period an hour at a time, so that no list is long. Answers with how many differ. */
export async function compare(
  services: Services,
  name: string,
  { listTransactions }: Provider,
  period: Period,
  onProgress?: (until: Date) => Promise<unknown>,
): Promise<number> {
  if (!listTransactions) throw refusal("no_provider");
  let differences = 0;
  for (let start = period.start; start < period.end;) {
    const hour = { start, end: new Date(Math.min(+start + HOUR_MS, +period.end)) };
    const wider = { start: new Date(+start - MARGIN_MS), end: new Date(+hour.end + MARGIN_MS) };
    const booked = await unlessStopped(services, listTransactions(wider));
    differences += await services.transact((tx) => compareTransactions(tx, name, hour, booked));
    await onProgress?.(hour.end);
    start = hour.end;
  }
  return differences;
}
