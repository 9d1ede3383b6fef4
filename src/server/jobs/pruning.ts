import { type RawBuilder, sql } from "kysely";
import { HOURLY, type Jobs } from "./jobs";

/** In the database's real time, as logins and keys are dated. */
export const LONG_AGO = sql`now() - interval '90 days'`;
export const CHUNK = sql.lit(5_000);

/** Each hour, repeats a statement that deletes at most `CHUNK` rows until it finds none. */
export function prune(jobs: Jobs, what: string, deletion: RawBuilder<unknown>): void {
  jobs.add(
    `prune ${what}`,
    async ({ db }) => {
      while ((await deletion.execute(db)).numAffectedRows);
    },
    HOURLY,
  );
}
