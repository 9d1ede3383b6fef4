import type { RequestOf } from "../../../protocol/call";
import type { processRealtime } from "../../../protocol/agents/contract-calls";
import { covers } from "../../../protocol/agents/contract-rules";
import { refusal } from "../../../protocol/errors";
import type { Contract, ContractKind } from "../../../protocol/live/member-state";
import { knownId } from "../../db/ids";
import { type ContractChanges, heldContract } from "./contract-changes";
import { readNames } from "./downlines";
import { latestOf, periodAt } from "../../periods";
import { roomUnderCap, tierAboveCap } from "./salary-cap";
import { type ContractRow, termsOf } from "./tables";

type Outcome = Promise<Pick<Contract, "status">>;

function findContract({ tx }: ContractChanges, id: string): Promise<ContractRow> {
  return tx.db
    .selectFrom("contracts")
    .selectAll()
    .where("id", "=", knownId(id, "contract_not_found"))
    .executeTakeFirstOrThrow(() => refusal("contract_not_found"));
}

function checkOpen({ status }: ContractRow): void {
  if (status === "expired" || status === "withdrawn") throw refusal(`offer_${status}`);
  if (status !== "pending") throw refusal("offer_answered");
}

/** The offers and contracts of this kind that its holder has made. */
function openBelow({ tx }: ContractChanges, { downline_id, kind }: ContractRow) {
  return tx.db
    .selectFrom("contracts")
    .selectAll()
    .where((where) => where.and({ upline_id: downline_id, kind }))
    .where("status", "in", ["pending", "accepted"])
    .orderBy("position")
    .execute();
}

/** Withdraws an offer, or terminates a contract together with all that rest on it. */
async function end(changes: ContractChanges, contract: ContractRow): Outcome {
  const status = contract.status === "pending" ? "withdrawn" : "terminated";
  await changes.set(contract, status);
  if (status === "terminated") {
    for (const below of await openBelow(changes, contract)) await end(changes, below);
  }
  return { status };
}

/**
 * The next period's start. A dividend that changes its length waits until the old one and the
 * upline's have made way, so that no bet earns twice and none earns with no upline to pay for it.
 * A salary waits in the same way for room under the cap.
 */
async function firstPeriodOf({ tx, at }: ContractChanges, offer: ContractRow): Promise<Date> {
  const { downline_id, upline_id, kind, period } = offer;
  const { timeZone } = tx.settings;
  const finishing = await tx.db
    .selectFrom("contracts")
    .select("ends_at")
    .where((where) => where.and({ downline_id, kind }))
    .whereRef("ends_at", ">", "starts_at")
    .orderBy("ends_at", "desc")
    .limit(1)
    .executeTakeFirst();
  const above = upline_id === null ? undefined : await heldContract(tx.db, upline_id, kind);

  const next = periodAt(period, at, timeZone).end;
  const room = await roomUnderCap(tx, offer, next);
  const earliest = latestOf(room, finishing?.ends_at ?? next, above?.starts_at ?? next);
  return periodAt(period, new Date(earliest.getTime() - 1), timeZone).end;
}

async function accept(
  changes: ContractChanges,
  offer: ContractRow,
  terminateDownlines: boolean,
): Outcome {
  const { tx } = changes;
  const { db } = tx;
  if (offer.upline_id === null && (await tierAboveCap(tx, offer.downline_id, offer)) >= 0)
    throw refusal("rate_above_cap");

  const uncovered = (await openBelow(changes, offer)).filter(
    (below) => !covers(termsOf(offer), termsOf(below)),
  );
  const holders = uncovered.filter(({ status }) => status === "accepted");
  if (holders.length > 0 && !terminateDownlines) {
    const ids = holders.map(({ downline_id }) => downline_id);
    throw refusal("downlines_not_covered", undefined, { downlines: await readNames(db, ids) });
  }
  for (const below of uncovered) await end(changes, below);

  const held = await heldContract(db, offer.downline_id, offer.kind);
  if (held) await changes.set(held, "replaced");
  await changes.set(offer, "accepted", await firstPeriodOf(changes, offer));
  return { status: "accepted" };
}

export async function processContract(
  changes: ContractChanges,
  memberId: string,
  kind: ContractKind,
  { contractId, action, terminateDownlines }: RequestOf<typeof processRealtime>,
): Outcome {
  const contract = await findContract(changes, contractId);
  const parties = [contract.downline_id, action === "terminate" && contract.upline_id];
  if (!parties.includes(memberId)) throw refusal("contract_not_found");
  if (contract.kind !== kind)
    throw refusal("contract_not_found", `That is a ${contract.kind} contract, with its own call.`);

  if (action === "terminate") {
    if (contract.status !== "accepted") throw refusal("contract_not_running");
    return end(changes, contract);
  }
  checkOpen(contract);
  if (action === "accept") return accept(changes, contract, terminateDownlines);
  await changes.set(contract, "rejected");
  return { status: "rejected" };
}

export async function withdraw(changes: ContractChanges, uplineId: string, id: string): Outcome {
  const offer = await findContract(changes, id);
  if (offer.upline_id !== uplineId) throw refusal("contract_not_found");
  checkOpen(offer);
  return end(changes, offer);
}

export async function endAsOperator(changes: ContractChanges, id: string): Outcome {
  const contract = await findContract(changes, id);
  if (contract.status !== "pending" && contract.status !== "accepted")
    throw refusal("contract_not_running");
  return end(changes, contract);
}
