import type { Offer } from "../../../protocol/agents/contract-calls";
import { faultInOrder, faultInRates, topRateOf } from "../../../protocol/agents/contract-rules";
import { DIVIDEND_PERIODS, type Terms } from "../../../protocol/agents/contract-terms";
import { type ErrorCode, ERRORS, refusal } from "../../../protocol/errors";
import { roleOf } from "../../../protocol/settings";
import type { Tx } from "../../services";
import { getMember } from "../identity";
import { type ContractChanges, heldContract } from "./contract-changes";
import { getDirectDownline, readNames } from "./downlines";
import { tierAboveCap } from "./salary-cap";

function refuseTier(fault: { code: ErrorCode; index: number } | undefined): void {
  if (fault) throw refusal(fault.code, `tiers.${fault.index}: ${ERRORS[fault.code][1]}`, fault);
}

/** Refuses the fields that belong to another kind of contract. */
function checkKind({ kind, tiers, period, singleBet }: Offer): void {
  const refuse = (field: string, why: string) => refusal("invalid_request", `${field}: ${why}`);
  if (kind !== "dividend") {
    if (tiers.some(({ minNetLoss }) => minNetLoss)) throw refuse("minNetLoss", "is a dividend's");
    if (period && period !== kind) throw refuse("period", "only a dividend can choose one");
    return;
  }
  if (singleBet) throw refuse("singleBet", "only a salary can have one");
  if (tiers.some(({ ratePpm }) => ratePpm === undefined))
    throw refuse("ratePpm", "a dividend has one rate");
  if (period && !DIVIDEND_PERIODS.some((allowed) => allowed === period))
    throw refuse("period", `must be one of ${DIVIDEND_PERIODS.join(", ")}`);
}

function houseTerms({ kind, tiers, period, singleBet = null }: Offer): Terms {
  return { tiers, singleBet, period: kind === "dividend" ? (period ?? "monthly") : kind };
}

async function agentTerms(tx: Tx, uplineId: string, offer: Offer): Promise<Terms> {
  const own = await heldContract(tx.db, uplineId, offer.kind);
  if (!own) throw refusal("contract_not_held");

  const { tiers, period = own.period, singleBet = own.single_bet } = offer;
  if (period !== own.period || singleBet !== own.single_bet) throw refusal("terms_inherited");
  refuseTier(faultInRates(own.tiers, tiers));
  return { tiers, period, singleBet };
}

async function getRecipient(tx: Tx, uplineId: string | null, memberId: string) {
  if (uplineId !== null) return getDirectDownline(tx, uplineId, memberId);

  const member = await getMember(tx.db, memberId);
  if (member.upline_id !== null || roleOf(member.type, tx.settings) === "trial")
    throw refusal("not_top_agent");
  return member;
}

/** Offers one set of terms to one or more direct downlines. A null upline is the house. */
export async function makeOffers(
  changes: ContractChanges,
  uplineId: string | null,
  offer: Offer,
): Promise<{ id: string; ids: string[] }> {
  const { tx } = changes;
  checkKind(offer);
  refuseTier(faultInOrder(offer.tiers));

  const downlineIds = new Set(offer.downlineIds ?? [offer.downlineId ?? ""]);
  for (const memberId of downlineIds) await getRecipient(tx, uplineId, memberId);
  const terms = uplineId === null ? houseTerms(offer) : await agentTerms(tx, uplineId, offer);

  const ids: string[] = [];
  for (const memberId of downlineIds) {
    const index = uplineId === null ? await tierAboveCap(tx, memberId, offer) : -1;
    if (index >= 0) refuseTier({ code: "rate_above_cap", index });

    const made = await tx.db
      .insertInto("contracts")
      .values({
        upline_id: uplineId,
        downline_id: memberId,
        kind: offer.kind,
        status: "pending",
        tiers: JSON.stringify(terms.tiers),
        top_rate_ppm: topRateOf(terms.tiers),
        period: terms.period,
        single_bet: terms.singleBet,
        created_at: tx.now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!made)
      throw refusal("offer_open", undefined, { downlines: await readNames(tx.db, [memberId]) });
    changes.note(made);
    ids.push(made.id);
  }
  return { id: ids[0] ?? "", ids };
}
