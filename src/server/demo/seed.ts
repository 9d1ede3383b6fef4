import { addMember, findByUsername, hashPassword } from "../modules/identity";
import { adjust } from "../modules/wallet";
import type { Services, Tx } from "../services";
import {
  DEMO_ACCOUNTS,
  DEMO_PASSWORD,
  DEMO_PAYMENT_PASSWORD,
  type SeedAccount,
  SIMULATED_PLAYERS,
} from "./accounts";
import { seedAnnouncements } from "./seed-announcements";
import { seedCatalogue } from "./seed-catalogue";
import { seedCommunity } from "./seed-community";
import { seedRewards } from "./seed-rewards";
import { seedService } from "./seed-service";
import { seedTeam, TEAM_AGE_MS } from "./seed-team";

async function seedAccount(tx: Tx, account: SeedAccount, canSignIn: boolean): Promise<void> {
  if (await findByUsername(tx.db, account.username)) return;

  const upline =
    account.upline === undefined ? undefined : await findByUsername(tx.db, account.upline);
  const secrets = canSignIn && {
    passwordHash: await hashPassword(DEMO_PASSWORD),
    paymentPasswordHash: await hashPassword(DEMO_PAYMENT_PASSWORD),
  };
  const { id } = await addMember(tx, { ...account, ...secrets, uplineId: upline?.id });
  await adjust(tx, { memberId: id, amount: account.balance, reason: "Play money" });
}

/** Adds whatever part of the demo is missing, all or nothing. Nodes that start together take turns. */
export function seedDemo(services: Services): Promise<void> {
  const { transact, config } = services;
  return transact(async (tx) => {
    await tx.db.selectFrom("installation").select("mode").forUpdate().execute();
    await seedCatalogue(tx);
    await seedAnnouncements(tx, config.demoActivity);
    await seedService(tx);
    // Agents are older than the history that their team is given.
    const agentsTx = config.demoActivity ? { ...tx, now: new Date(+tx.now - TEAM_AGE_MS) } : tx;
    for (const account of DEMO_ACCOUNTS)
      await seedAccount(account.type === 0 ? tx : agentsTx, account, true);
    for (const account of SIMULATED_PLAYERS) await seedAccount(tx, account, false);
    if (config.demoActivity) await seedTeam(services, tx);
    await seedRewards(tx, config.demoActivity);
    await seedCommunity(tx);
  });
}
