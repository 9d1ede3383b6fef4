import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { hasCode } from "../../protocol/errors";
import { approve, pay } from "../modules/cashier";
import type { Services } from "../services";

const LOOK_EVERY_MS = 1_000;
/** Long enough for a newcomer to see each stage. */
const STAGE_MS = 3_000;

async function moveOn({ db, clock, transact }: Services): Promise<void> {
  const waiting = await db
    .selectFrom("withdrawals")
    .innerJoin("members", "members.id", "member_id")
    .select(["withdrawals.id", "status"])
    .where("lock_reason", "is", null)
    .where("status", "in", ["pending", "approved"])
    .where("updated_at", "<=", new Date(clock.now().getTime() - STAGE_MS))
    .execute();

  for (const { id, status } of waiting) {
    await transact((tx) => (status === "pending" ? approve(tx, { id }) : pay(tx, { id }))).catch(
      (error: unknown) => {
        // The operator or another node was quicker, or it must wait for a debt.
        if (!hasCode(error, "withdrawal_moved_on") && !hasCode(error, "debt_open")) throw error;
      },
    );
  }
}

/** Stands in for the operator while the server listens: approves each withdrawal, then pays it. */
export function automatePayouts(app: FastifyInstance, services: Services): void {
  const stopping = new AbortController();
  const { signal } = stopping;
  let working = Promise.resolve();

  async function work(): Promise<void> {
    while (!signal.aborted) {
      await moveOn(services).catch((err: unknown) =>
        services.log.warn({ err }, "A sandbox payout failed"),
      );
      await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  app.addHook("onListen", () => {
    working = work();
  });
  app.addHook("preClose", async () => {
    stopping.abort();
    await working;
  });
}
