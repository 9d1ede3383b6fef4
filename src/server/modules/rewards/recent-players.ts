import { type RawBuilder, sql } from "kysely";
import type { Job } from "../../jobs";
import type { Services } from "../../services";
import { DAY_MS } from "../agents/periods";

/** A round commits a little after the moment at which it counts. */
const SLACK_MS = 2 * 60_000;

/** Selects the ids of some members. */
export type Players = RawBuilder<unknown>;

/**
 * A job that looks at those who have played since its last run, which keeps this work out of the
 * bets' own transactions. It looks at everyone on its first run, and whenever `rules` has changed.
 */
export function forRecentPlayers(
  { clock }: Services,
  review: (players: Players) => Promise<void>,
  rules: () => unknown = () => null,
): Job {
  let last: { atMs: number; rules: string } | undefined;

  return async () => {
    const run = { atMs: clock.now().getTime(), rules: JSON.stringify([await rules()]) };
    const sinceMs = last?.rules === run.rules ? last.atMs - SLACK_MS : 0;
    await review(sql`(
      select member_id from member_days
      where at >= ${new Date(sinceMs - 2 * DAY_MS)} and last_bet_at >= ${new Date(sinceMs)})`);
    last = run;
  };
}
