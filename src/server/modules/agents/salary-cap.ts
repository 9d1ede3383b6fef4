import { salaryRateOf, topRateOf } from "../../../protocol/agents/contract-rules";
import type { Tier } from "../../../protocol/agents/contract-terms";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Tx } from "../../services";
import { heldContract } from "./contract-changes";
import { latestOf } from "../../periods";
import type { ContractRow } from "./tables";

function otherSalaries({ db }: Tx, agentId: string, kind: ContractKind) {
  return db
    .selectFrom("contracts")
    .selectAll()
    .where("downline_id", "=", agentId)
    .where("kind", "not in", ["dividend", kind]);
}

/**
 * The index of the first tier that passes the house's cap, or -1. The cap is for all of an agent's
 * salaries together, but a salary that is held can always be lowered.
 */
export async function tierAboveCap(
  tx: Tx,
  agentId: string,
  { kind, tiers }: { readonly kind: ContractKind; readonly tiers: readonly Tier[] },
): Promise<number> {
  const above = (most: number): number => tiers.findIndex((tier) => topRateOf([tier]) > most);
  if (kind === "dividend") return above(tx.settings.maxDividendRatePpm);

  const others = await otherSalaries(tx, agentId, kind)
    .where("status", "in", ["pending", "accepted"])
    .execute();
  const held = await heldContract(tx.db, agentId, kind);
  const room = tx.settings.maxSalaryRatePpm - salaryRateOf(others);
  return above(Math.max(room, (held?.top_rate_ppm ?? 0) - 1));
}

/** When the salaries that are finishing their period leave room under the cap for a higher one. */
export async function roomUnderCap(tx: Tx, offer: ContractRow, from: Date): Promise<Date> {
  if (offer.kind === "dividend" || offer.upline_id !== null) return from;
  const others = await otherSalaries(tx, offer.downline_id, offer.kind)
    .where((where) => where("status", "=", "accepted").or("ends_at", ">", from))
    .execute();
  const staying = others.filter(({ ends_at }) => ends_at === null);
  const cap = Math.max(tx.settings.maxSalaryRatePpm, salaryRateOf([...staying, offer]));
  if (salaryRateOf([...others, offer]) <= cap) return from;
  return latestOf(from, ...others.map(({ ends_at }) => ends_at ?? from));
}
