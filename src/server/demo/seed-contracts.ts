import type { Offer } from "../../protocol/agents/contract-calls";
import type { Tier } from "../../protocol/agents/contract-terms";
import type { ContractKind } from "../../protocol/live/member-state";
import {
  changeContracts,
  makeOffers,
  payStatement,
  processContract,
  settlePeriods,
  unpaidStatements,
} from "../modules/agents";
import { findByUsername } from "../modules/identity";
import { BUCKET_MS, DAY_MS } from "../periods";
import type { Services, Tx } from "../services";

const HOUR_MS = 60 * 60_000;

/** How long ago each kind was signed. Each gets a few dozen periods, or a week. */
export const SIGNED_AGO_MS: Record<ContractKind, number> = {
  dividend: 8 * DAY_MS,
  daily: 8 * DAY_MS,
  hourly: 49 * HOUR_MS,
  realtime: 2 * HOUR_MS + BUCKET_MS,
};

type Step = readonly [wholeValidBet: number, activeMembers: number, ratePpm: number];

const tiers = (...steps: Step[]): Tier[] =>
  steps.map(([validBet, minActiveMembers, ratePpm]) => ({
    minValidBet: validBet * 100,
    minActiveMembers,
    ratePpm,
  }));

const SUB_REALTIME = tiers([0, 0, 3_000], [5_000, 3, 4_000], [15_000, 8, 5_000]);

/** They leave room for the demo's rewards on its thinnest edge, of 3%. Uplines come before their downlines. */
const HELD: Record<ContractKind, Record<string, Tier[]>> = {
  dividend: {
    demoagent: tiers([0, 0, 150_000], [500_000, 100, 200_000]),
    demosubagent: tiers([0, 0, 100_000]),
  },
  daily: {
    demoagent: tiers([0, 0, 2_000], [500_000, 100, 2_250], [2_000_000, 200, 2_500]),
    demosubagent: tiers([0, 0, 1_000], [200_000, 40, 1_500]),
    manilabay: tiers([0, 0, 1_000]),
  },
  hourly: { demoagent: tiers([0, 0, 800], [100_000, 25, 1_000]) },
  realtime: {
    demoagent: tiers([0, 0, 6_000], [10_000, 5, 8_000], [25_000, 15, 10_000], [60_000, 30, 12_000]),
    demosubagent: SUB_REALTIME,
    manilabay: SUB_REALTIME,
    davaoclub: tiers([0, 0, 3_000]),
    cebupartners: tiers([0, 0, 2_000]),
  },
};

async function offer(tx: Tx, username: string, terms: Offer, accepts: boolean): Promise<void> {
  const member = await findByUsername(tx.db, username);
  if (!member) throw new Error(`The demo agent ${username} was not seeded`);

  await changeContracts(tx, async (changes) => {
    const { id } = await makeOffers(changes, member.upline_id, { ...terms, downlineId: member.id });
    const answer = { contractId: id, action: "accept", terminateDownlines: false } as const;
    if (accepts) await processContract(changes, member.id, terms.kind, answer);
  });
}

/** Signs contracts in the past, and has the real settlement pay every period since. */
export async function seedContracts(services: Services, tx: Tx): Promise<void> {
  await tx.db
    .updateTable("settlement_marks")
    .set({ until: new Date(0) })
    .execute();

  for (const [kind, holders] of Object.entries(HELD) as [ContractKind, (typeof HELD)["daily"]][]) {
    const then = { ...tx, now: new Date(tx.now.getTime() - SIGNED_AGO_MS[kind]) };
    const period = kind === "dividend" ? "daily" : kind;
    for (const [username, held] of Object.entries(holders))
      await offer(then, username, { kind, period, tiers: held }, true);
  }

  await settlePeriods({ ...services, db: tx.db, transact: (work) => work(tx) });
  for (const { id, period_end } of await unpaidStatements(tx.db))
    await payStatement({ ...tx, now: period_end }, id);

  const hourly = tiers([0, 0, 500], [20_000, 10, 800]);
  await offer(tx, "demosubagent", { kind: "hourly", tiers: hourly }, false);
  await offer(tx, "baguiopines", { kind: "realtime", tiers: SUB_REALTIME }, false);
}
