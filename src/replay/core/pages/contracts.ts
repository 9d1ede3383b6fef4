import { type ContractDetail, OFFER_DAYS } from "../../../protocol/agents/contract-calls";
import type { PeriodLength, Terms } from "../../../protocol/agents/contract-terms";
import { CONTRACT_EVENTS } from "../../../protocol/events";
import type { ContractKind } from "../../../protocol/live/member-state";
import { DEFAULT_SETTINGS } from "../../../protocol/settings";
import { DAY_MS, periodAt } from "../../../server/periods";
import type { Logged } from "../mock-log";
import type { MockAccount } from "../mock-state";

export type MockContract = ContractDetail & { readonly side: "own" | "sent" };

/** Unless an event gives `tiers`, a contract pays a flat 1%. */
export function flatTerms(kind: ContractKind): Terms & Pick<ContractDetail, "tiers"> {
  const tiers = [{ minValidBet: 0, minActiveMembers: 0, ratePpm: 10_000 }];
  return { tiers, period: kind === "dividend" ? "monthly" : kind, singleBet: null };
}

export function periodOf(length: PeriodLength, atMs: number) {
  const { start, end } = periodAt(length, new Date(atMs), DEFAULT_SETTINGS.timeZone);
  return { periodStart: start.toISOString(), periodEnd: end.toISOString() };
}

export const idOfName = (name: string): string => `id-of-${name}`;

/** Every contract that the log has told of, oldest first. */
export function contractsOf({ log, info }: MockAccount): MockContract[] {
  const all = new Map<string, MockContract>();
  const { opening } = log;
  const events: Pick<Logged<"contract.updated">, "at" | "data" | "details">[] = [
    ...opening.contracts.map((data) => ({ at: opening.at, data, details: {} })),
    ...log.logged(...CONTRACT_EVENTS),
  ];

  for (const { at, data, details } of events) {
    const { id, kind, status, role } = data;
    const name = role === "upline" ? (data.name ?? "downline") : info.account;
    const before: MockContract = all.get(id) ?? {
      ...{ id, kind, status, ...flatTerms(kind) },
      side: role === "upline" ? "sent" : "own",
      upline: role === "upline" ? info.account : null,
      downline: { id: idOfName(name), name },
      createdAt: at,
      expiresAt: new Date(Date.parse(at) + OFFER_DAYS * DAY_MS).toISOString(),
      startsAt: null,
      endsAt: null,
    };
    // One that is accepted at the very start of a period, as at a scenario's 0 ms, earns in it.
    const nextStart = periodOf(before.period, Date.parse(at) - 1).periodEnd;
    all.set(id, {
      ...before,
      status,
      tiers: details.tiers ?? before.tiers,
      startsAt: before.startsAt ?? (status === "accepted" ? nextStart : null),
      endsAt: before.startsAt && status !== "accepted" ? nextStart : null,
    });
  }
  return [...all.values()];
}
