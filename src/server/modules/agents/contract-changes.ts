import { sql } from "kysely";
import { OFFER_DAYS } from "../../../protocol/agents/contract-calls";
import type { Contract, ContractKind } from "../../../protocol/live/member-state";
import type { Db } from "../../db/schema";
import { appendEvent } from "../../events/event-log";
import { lockMember } from "../../ledger/member-lock";
import { DAY_MS, latestOf, periodAt } from "../../periods";
import type { Services, Tx } from "../../services";
import { wakeTeams } from "../identity";
import { readNames } from "./downlines";
import type { ContractRow } from "./tables";

export const OFFER_MS = OFFER_DAYS * DAY_MS;

/** Contracts change rarely and depend on each other, so they change one at a time. Take it first. */
export async function lockContracts(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('contracts'))`.execute(tx.db);
}

export function heldContract(
  db: Db,
  memberId: string,
  kind: ContractKind,
): Promise<ContractRow | undefined> {
  return db
    .selectFrom("contracts")
    .selectAll()
    .where((where) => where.and({ downline_id: memberId, kind, status: "accepted" }))
    .executeTakeFirst();
}

/** One transaction's changes to contracts. Those concerned are told when all have been made. */
export class ContractChanges {
  private readonly changed: ContractRow[] = [];

  constructor(
    readonly tx: Tx,
    /** The present, but never a moment in a period that has been closed. */
    readonly at: Date,
  ) {}

  note(contract: ContractRow): void {
    this.changed.push(contract);
  }

  /** A contract that was held goes on to the end of its present period. */
  async set(contract: ContractRow, status: Contract["status"], startsAt?: Date): Promise<void> {
    const { end } = periodAt(contract.period, this.at, this.tx.settings.timeZone);
    await this.tx.db
      .updateTable("contracts")
      .set({ status, starts_at: startsAt, ends_at: contract.status === "accepted" ? end : null })
      .where("id", "=", contract.id)
      .execute();
    this.note({ ...contract, status });
  }

  /** Nobody gets a notice of an offer that they made themselves. */
  async announce(): Promise<void> {
    const { tx, changed } = this;
    const concerned = changed.flatMap((one) => [one.downline_id, one.upline_id ?? one.downline_id]);
    const memberIds = [...new Set(concerned)].sort();
    for (const memberId of memberIds) await lockMember(tx, memberId);

    for (const { id, kind, status, downline_id, upline_id } of changed) {
      const { offers } = await tx.db
        .selectFrom("contracts")
        .select((select) => select.fn.countAll<number>().as("offers"))
        .where((where) => where.and({ downline_id, status: "pending" }))
        .executeTakeFirstOrThrow();
      const type = status === "pending" ? "contract.requested" : "contract.updated";
      const data = { id, kind, status };
      await appendEvent(tx, downline_id, { type, data }, { contracts: offers });
      if (upline_id === null || status === "pending") continue;
      const [holder] = await readNames(tx.db, [downline_id]);
      await appendEvent(tx, upline_id, {
        type,
        data: { ...data, role: "upline", name: holder?.name },
      });
    }
    wakeTeams(tx, memberIds);
  }
}

const overdueOffers = (db: Db, now: Date) =>
  db
    .selectFrom("contracts")
    .selectAll()
    .where("status", "=", "pending")
    .where("created_at", "<=", new Date(now.getTime() - OFFER_MS))
    .execute();

/** The only way that contracts change. Overdue offers lapse first, so `work` never meets one. */
export async function changeContracts<T>(
  tx: Tx,
  work: (changes: ContractChanges) => Promise<T>,
): Promise<T> {
  await lockContracts(tx);
  const closed = await tx.db
    .selectFrom("settlement_marks")
    .select("until")
    .where("name", "=", "closed")
    .executeTakeFirstOrThrow();
  const changes = new ContractChanges(tx, latestOf(tx.now, closed.until));
  for (const offer of await overdueOffers(tx.db, tx.now)) await changes.set(offer, "expired");

  const result = await work(changes);
  await changes.announce();
  return result;
}

export async function expireOffers({ db, clock, transact }: Services): Promise<void> {
  if ((await overdueOffers(db, clock.now())).length === 0) return;
  await transact((tx) => changeContracts(tx, () => Promise.resolve()));
}
