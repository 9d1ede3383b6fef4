import { sql } from "kysely";
import { advanceClock } from "../../protocol/sandbox/calls";
import { refusal } from "../../protocol/errors";
import type { Module } from "../module";

/** A century, which keeps every date within four digits. */
const MAX_OFFSET_MS = 100 * 365 * 24 * 60 * 60 * 1000;

export const clockModule: Module = ({ serve, jobs, clock, transact }) => {
  serve(advanceClock, async ({ input: { advanceMs } }) => {
    await transact(async (tx) => {
      await tx.db
        .updateTable("installation")
        .set({ clock_offset_ms: sql`clock_offset_ms + ${advanceMs}` })
        .where("clock_offset_ms", "<=", MAX_OFFSET_MS - advanceMs)
        .returning("mode")
        .executeTakeFirstOrThrow(() =>
          refusal("invalid_request", "advanceMs: the clock goes at most 100 years ahead"),
        );
      tx.wake("installation");
    });
    await jobs.runAll();
    return { now: clock.now().toISOString() };
  });
};
