import { sql } from "kysely";
import { skipToSettlement } from "../../protocol/agents/salary-calls";
import type { Module } from "../module";
import { decide, openApplications } from "../modules/agents";
import { periodAt } from "../periods";

/** What stands in for time and for the operator in the demo's agent centre. */
export const demoAgentsModule: Module = (context) => {
  const { serve, jobs, clock, config, installation, transact } = context;

  serve(skipToSettlement, async () => {
    const before = installation.clockOffsetMs;
    await transact(async (tx) => {
      const { end } = periodAt("realtime", tx.now, tx.settings.timeZone);
      // Two who click at once skip one period between them.
      await tx.db
        .updateTable("installation")
        .set({
          clock_offset_ms: sql`greatest(clock_offset_ms, ${before + Number(end) - Number(tx.now)})`,
        })
        .execute();
      tx.wake("installation");
    });
    await jobs.runAll();
    return { now: clock.now().toISOString() };
  });

  if (!config.demoActivity) return;
  jobs.add("approve applications", async ({ db, transact }) => {
    for (const { id } of await openApplications(db).execute())
      await transact((tx) => decide(tx, { id, decision: "approve" }));
  });
};
