import { sql } from "kysely";
import { login } from "../../src/protocol/accounts/session-calls";
import * as contracts from "../../src/protocol/agents/contract-calls";
import { addPayoutAccount } from "../../src/protocol/cashier/payout-account-calls";
import { launchGame } from "../../src/protocol/games/calls";
import { getSnapshot } from "../../src/protocol/live/calls";
import { adjustBalance, changeSettings, createMember } from "../../src/protocol/office/ops-calls";
import { migrate } from "../../src/server/db/migrate";
import { flat } from "../support/agents";
import { PASSWORD } from "../support/api";
import { BANK, PAYMENT_PASSWORD } from "../support/cashier";
import { EDGE_PPM } from "../support/naive-salary";
import { SharedDatabase } from "./database";
import { Cluster } from "./nodes";
import { inWorld, wait } from "./world";

/** Histories begin in the last minutes before this, when hourly salaries fall due too. */
export const HOUR_END_MS = Date.parse("2030-03-05T11:00Z");
const FOUNDED_MS = HOUR_END_MS - 90 * 60_000;

/** An agent has more than a history can spend, so no refusal depends on when a salary came. */
const MEMBERS = [
  { name: "topagent", type: 1, balance: 20_000_00, ratePpm: 10_000 },
  { name: "subagent", type: 2, balance: 20_000_00, ratePpm: 6_000, under: 0 },
  { name: "playerone", type: 0, balance: 400_00, under: 1 },
  { name: "playertwo", type: 0, balance: 400_00, under: 0 },
];

async function enrol(cluster, { name: username, type, balance, ratePpm }, upline, index) {
  const secrets = { password: PASSWORD, paymentPassword: PAYMENT_PASSWORD };
  const { id } = await cluster.ask(createMember, {
    username,
    type,
    uplineId: upline?.id,
    ...secrets,
  });
  await cluster.ask(adjustBalance, { memberId: id, amount: balance, reason: "To begin with" });
  const { token } = await cluster.ask(login, { username, password: PASSWORD, type: "username" });
  const { gameToken } = await cluster.ask(launchGame, { nodeId: "1001" }, token);
  const bank = { ...BANK, number: `0012345${index}` };
  const { id: payoutAccountId } = await cluster.ask(addPayoutAccount, bank, token);

  const terms = {};
  for (const kind of ratePpm ? ["realtime", "hourly"] : []) {
    terms[kind] = { tiers: flat(kind === "hourly" ? ratePpm / 2 : ratePpm), period: kind };
    const offering = upline ? contracts.offerContract : contracts.offerHouseContract;
    const offer = { downlineId: id, kind, tiers: terms[kind].tiers };
    const { id: contractId } = await cluster.ask(offering, offer, upline?.token);
    await cluster.ask(contracts.PROCESS_CALLS[kind], { contractId, action: "accept" }, token);
  }
  return { id, name: username, balance, upline, terms, token, gameToken, payoutAccountId };
}

/** Makes the portal that every history starts from: one game, and two agents with a player each. */
export async function foundPortal(databaseUrl) {
  const database = await SharedDatabase.open(databaseUrl, FOUNDED_MS);
  const members = [];
  await inWorld({ seed: 0, startMs: FOUNDED_MS, database }, async (world) => {
    const db = database.handleFor();
    await migrate(db);
    const cluster = new Cluster(world, database);
    await cluster.start(0, { SANDBOX: "providers,catalogue" });
    await sql`truncate lotteries cascade; delete from games where node_id <> '1001'`.execute(db);
    await sql`update games set return_ppm = ${1e6 - EDGE_PPM}`.execute(db);
    await cluster.ask(changeSettings, {
      botCheck: false,
      rateLimit: false,
      timeZone: "UTC",
      identityBefore: "never",
    });
    for (const [index, member] of MEMBERS.entries())
      members.push(await enrol(cluster, member, members[member.under], index));
    await wait(1_000);
    for (const member of members) {
      const { seq, wallet } = await cluster.ask(getSnapshot, {}, member.token);
      Object.assign(member, { lastSeq: seq, wallet });
    }
    cluster.stop();
  });
  await database.save();
  return { database, members };
}
