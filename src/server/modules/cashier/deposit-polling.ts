import { DAY_MS } from "../../periods";
import { nextCheck, pollEach, unlessStopped } from "../../providers/polling";
import type { Provider } from "../../providers/provider";
import type { Services, Tx } from "../../services";
import type { Deposit } from "./deposits";
import { applyPayment } from "./payments";

/** Money can arrive for an order that has expired or been cancelled. */
const ASK_FOR_MS = 3 * DAY_MS;
const MAX_WAIT_MS = { pending: 2 * 60_000, closed: DAY_MS / 2 };

const checkAt = ({ db }: Tx, { id }: Deposit, check_at: Date | null) =>
  db.updateTable("deposits").set({ check_at }).where("id", "=", id).execute();

/** The newest first, since their members are waiting. */
async function claim(tx: Tx, channel: string): Promise<Deposit | undefined> {
  const due = await tx.db
    .selectFrom("deposits")
    .selectAll()
    .where("channel", "=", channel)
    .where("check_at", "<=", tx.now)
    .orderBy("created_at", "desc")
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked()
    .executeTakeFirst();
  const maxWaitMs = MAX_WAIT_MS[due?.status === "pending" ? "pending" : "closed"];
  if (due) await checkAt(tx, due, nextCheck(tx.now, due.created_at, maxWaitMs));
  return due;
}

/** Asks about each order that has not been paid, since a provider's word may never come. */
export function pollDeposits(
  services: Services,
  provider: string,
  checkDeposit: NonNullable<Provider["checkDeposit"]>,
): Promise<void> {
  return pollEach(
    () => services.transact((tx) => claim(tx, provider)),
    async (order) => {
      const depositId = order.id;
      const reports = await unlessStopped(services, checkDeposit({ depositId }));
      await services.transact(async (tx) => {
        for (const report of reports) await applyPayment(tx, { ...report, provider, depositId });
        if (tx.now.getTime() - order.created_at.getTime() >= ASK_FOR_MS)
          await checkAt(tx, order, null);
      });
    },
  );
}
