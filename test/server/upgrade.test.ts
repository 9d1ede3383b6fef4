import { afterAll, beforeAll, expect, it } from "vitest";
import { restore } from "../../src/server/backup/restore";
import { readConfig } from "../../src/server/config";
import { PAYMENT_PASSWORD } from "../support/cashier";
import { freshDatabase, serve } from "../support/server";

// A demo as migration 0021 left it, when a claimed bonus was cash. Its rows go through every later one.
const BACKUP = "test/backups/bonuses-as-cash.gz";
const MADE_AT = new Date("2026-12-30T06:00:00Z");
const GAME_TOKENS = {
  midway: "mxi1HvE_6R17_lqTQFZzQLbCK1AUdZ4p",
  allin: "amqmGcFABY2NJpRoAFr-q_4N3goBVdQG",
};

let server;
beforeAll(async () => {
  const env = await freshDatabase();
  await restore(readConfig(env), BACKUP);
  server = await serve(env, { clock: { now: () => MADE_AT } });
});
afterAll(() => server.stop());

async function as(username) {
  const token = await server.login(username);
  const post = (path, body) =>
    server.send("POST", `/wps/v2/${path}`, { token, body, key: crypto.randomUUID() });
  const get = (path) => server.must(server.send("GET", `/wps/v2/${path}`, { token }));
  const win = (amount) =>
    server.hook("vendors/sandbox/win", {
      gameToken: GAME_TOKENS[username],
      roundId: "open",
      transactionId: `${username}-win`,
      amount,
    });
  return { get, post, win, wallet: () => get("wallets/balance") };
}

it("asks for no identity check or second approval, and hides no link, until its operator chooses", async () => {
  expect(await server.settings({})).toMatchObject({
    identityBefore: "never",
    secondApprovalAbove: null,
    chatHidesContacts: false,
  });
});

it("opens with the same balances, of which only what is left of a bonus is bonus money", async () => {
  for (const [username, wallet] of Object.entries({
    midway: { balance: 2_000_00, bonus: 1_000_00, held: 500_00 },
    lostit: { balance: 2_000_00, bonus: 0 },
    allin: { balance: 10_00, bonus: 10_00 },
    finished: { balance: 600_00, bonus: 0 },
  }))
    expect(await (await as(username)).wallet()).toMatchObject(wallet);
  expect((await (await as("finished")).get("records/bonuses")).content).toMatchObject([
    { outcome: "givenUp", returned: 50_00 },
    { outcome: "met", returned: null },
  ]);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("goes on with the wagering, the open round and the waiting withdrawal", async () => {
  const member = await as("midway");
  expect((await member.win(300_00)).value).toMatchObject({ balance: 2_300_00, bonus: 1_000_00 });
  expect((await member.get("rewards")).wagering).toMatchObject([
    { wagered: 600_00, required: 3_000_00, maxStake: null, expiresAt: null },
  ]);
  const [{ id }] = (await member.get("records/withdrawals")).content;
  await server.must(server.ops("POST", `/ops/withdrawals/${id}/approve`, {}));
  await server.must(server.ops("POST", `/ops/withdrawals/${id}/pay`, {}));
  expect(await member.wallet()).toMatchObject({ balance: 2_300_00, held: 0 });
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("finds a bonus in a vendor's wallet and in play", async () => {
  const member = await as("allin");
  expect((await member.get("rewards")).wagering).toMatchObject([{ balance: 30_00, inPlay: 70_00 }]);
  expect((await member.win(140_00)).value).toMatchObject({ balance: 150_00, bonus: 150_00 });
});

it("ties a waiting deposit bonus to its deposit", async () => {
  const member = await as("depositor");
  const [{ id: payoutAccountId }] = (await member.get("payout-accounts")).accounts;
  const order = { amount: 1_000_00, payoutAccountId, paymentPassword: PAYMENT_PASSWORD };
  expect((await member.post("withdrawals", order)).errorCode).toBe("bonus_forfeit");
});
