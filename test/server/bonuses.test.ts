import { afterEach, describe, expect, it, onTestFinished } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { DAY_MS } from "../support/cashier";
import { cash, earner, give, promote } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

const codeOf = async (reply) => (await reply).errorCode;
const progress = async (member) =>
  (await member.rewards()).wagering.map(({ wagered, required }) => [wagered, required]);

/** Cash, then bonus money. */
async function parts(member) {
  const { balance, bonus } = await member.wallet();
  return [balance - bonus, bonus];
}

async function claimed(member, amount, wageringTimes) {
  const id = await give(server, member, cash(amount), { wageringTimes });
  await server.must(member.claim(id));
  return id;
}

async function withSettings(change) {
  await server.settings(change);
  const before = Object.keys(change).map((name) => [name, DEFAULT_SETTINGS[name]]);
  onTestFinished(() => server.settings(Object.fromEntries(before)));
}

describe("bonus money", () => {
  it("takes its winnings with it when it is given up", async () => {
    const member = await earner(server);
    const id = await claimed(member, 1_000_00, 30);
    await member.stake(1_000_00, 16_000_00);
    expect(await parts(member)).toEqual([0, 16_000_00]);
    expect(await codeOf(member.withdraw(100_00))).toBe("insufficient_funds");

    expect(await member.rewards()).toMatchObject({ cash: 0, wagering: [{ balance: 16_000_00 }] });
    expect((await member.giveUp(id)).value).toEqual({ amount: 16_000_00 });
    expect([await parts(member), await codeOf(member.giveUp(id))]).toEqual([[0, 0], "no_wagering"]);
  });

  it("leaves its promotion marked as given up", async () => {
    const member = await earner(server);
    const offer = { kind: "deposit", ratePpm: 1_000_000, minDeposit: 100_00, maxBonus: 100_00 };
    const promotion = await promote(server, offer, { wageringTimes: 3 });
    await member.join(promotion);
    await server.pay(await member.order(100_00));
    const [{ id }] = (await member.rewards()).waiting;
    await member.claim(id);
    await server.must(member.giveUp(id));
    const { activities } = await member.get("/wps/v2/activities");
    expect(activities.find(({ rewardId }) => rewardId === id).status).toBe("givenUp");
  });

  it("owes nothing once it is played to zero", async () => {
    const member = await earner(server);
    const id = await claimed(member, 1_000_00, 30);
    await member.stake(1_000_00, 0);
    await server.pay(await member.order(1_000_00));
    await member.stake(1_000_00, 2_000_00);
    expect(await codeOf(member.giveUp(id))).toBe("no_wagering");
    expect((await member.withdraw(2_000_00)).success).toBe(true);
    expect((await member.record("bonuses")).content).toMatchObject([{ outcome: "spent" }]);
  });

  it("never binds cash, in a time-out either", async () => {
    const upline = await server.member({ type: 1 });
    const member = await earner(server, { balance: 10_000_00, uplineId: upline.id });
    await claimed(member, 1_00, 30);
    await server.must(member.sendUp(1_000_00));
    await member.exclude(1);
    await server.must(member.withdraw(9_000_00));
    expect(await parts(member)).toEqual([0, 1_00]);
    expect(await codeOf(member.sendUp(1))).toBe("insufficient_funds");
  });

  it("is staked after cash, in one event, and is no valid bet", async () => {
    const member = await earner(server, { balance: 30_00 });
    await claimed(member, 100_00, 10);
    const { seq } = await member.snapshot();
    await member.stake(40_00, 100_01);
    expect((await member.events(seq)).map(({ data }) => data)).toMatchObject([
      { reason: "bet", amount: -40_00, wallet: { balance: 90_00, bonus: 90_00 } },
      { reason: "win", amount: 100_01, wallet: { balance: 190_01, bonus: 115_01 } },
    ]);
    expect((await member.get("/wps/v2/vip")).validBet).toBe(30_00);
  });

  it("becomes cash when settled stakes meet its wagering, even by a lost round", async () => {
    const member = await earner(server, { balance: 500_00 });
    await member.stake(400_00);
    const id = await claimed(member, 100_00, 2);
    await claimed(member, 50_00, 1);
    await member.stake(199_99);
    await (await member.play()).vendor("bet", "open", { amount: 50_00 });
    expect(await progress(member)).toEqual([
      [199_99, 200_00],
      [0, 50_00],
    ]);

    const { seq } = await member.snapshot();
    await member.stake(10_01, 0);
    expect([await progress(member), await parts(member)]).toEqual([
      [[10_00, 50_00]],
      [539_99, 50_00],
    ]);
    expect((await member.events(seq)).slice(1)).toMatchObject([
      { type: "wallet.changed", data: { reason: "bonusUnlocked", wallet: { bonus: 50_00 } } },
      { type: "bonus.ended", data: { id, outcome: "met", amount: 100_00 } },
    ]);
  });

  it("counts by the weights and largest stake that stood at its claim, and expires", async () => {
    const { weights } = DEFAULT_SETTINGS.wagering;
    const wagering = { weights: { ...weights, RNG: 25 }, maxStake: 40_00, days: 2 };
    await withSettings({ wagering });
    const member = await earner(server, { balance: 500_00 });
    expect((await member.get("/wps/system/status")).info.wagering).toEqual(wagering);
    await claimed(member, 100_00, 1);
    await server.settings({ wagering: DEFAULT_SETTINGS.wagering });
    await member.stake(20_00);
    await member.stake(400_00);
    expect(await progress(member)).toEqual([[15_00, 100_00]]);

    // The day of a time-out does not count.
    await member.exclude(1);
    await server.advance(2.5 * DAY_MS);
    expect(await parts(member)).toEqual([500_00, 100_00]);
    await server.advance(0.5 * DAY_MS);
    expect(await parts(member)).toEqual([500_00, 0]);
  });

  it("cannot hide from being given up in an open round", async () => {
    const member = await earner(server, { balance: 25_00 });
    const id = await claimed(member, 100_00, 10);
    const { vendor } = await member.play();
    await vendor("bet", "late", { amount: 100_00 });
    await vendor("bet", "void", { amount: 20_00, transactionId: `${id}:void` });
    expect((await member.rewards()).wagering).toMatchObject([{ balance: 5_00, inPlay: 95_00 }]);
    expect((await member.giveUp(id)).value).toEqual({ amount: 5_00 });

    await vendor("rollback", "void", { betTransactionId: `${id}:void` });
    expect((await vendor("win", "late", { amount: 400_00 })).value).toMatchObject({
      balance: 100_00,
      bonus: 0,
    });
    expect((await member.record("bonuses")).totals.returned).toBe(325_00);
  });

  it("stays bonus money in a vendor's wallet, and is staked after cash in any wallet", async () => {
    await withSettings({ isSingle: false });
    const member = await earner(server, { balance: 60_00 });
    const id = await claimed(member, 100_00, 10);
    const [{ vendor }] = await server.query("select vendor from games where node_id = '1001'");
    const [{ code }] = await server.query(`select code from vendors where code <> '${vendor}'`);
    await server.must(member.move(code, "in", 60_00));
    await server.must(member.move(vendor, "in", 100_00));
    expect(await member.stake(80_00, 160_00)).toMatchObject({ balance: 180_00, bonus: 60_00 });
    const { wallets } = await member.get("/wps/relay/GCS_merchantWallet");
    expect(wallets.find((own) => own.vendor === code)).toMatchObject({
      balance: 60_00,
      bonus: 60_00,
    });

    await server.must(member.move(vendor, "out", 130_00));
    expect(await parts(member)).toEqual([120_00, 10_00]);
    expect((await member.giveUp(id)).value).toEqual({ amount: 120_00 });
    await server.must(member.post("wallets/recall", {}));
    expect(await parts(member)).toEqual([120_00, 0]);
  });

  it("wins no room under a loss limit", async () => {
    const member = await earner(server);
    await claimed(member, 50_00, 30);
    await member.limit("loss", 100_00);
    await member.stake(50_00, 5_000_00);
    await member.adjust(1_000_00);
    const { vendor } = await member.play();
    expect(await codeOf(vendor("bet", "big", { amount: 100_01 }))).toBe("loss_limit");
  });
});

describe("a deposit bonus", () => {
  async function depositor({ balance, wageringTimes = 10 } = {}) {
    const offer = { kind: "deposit", ratePpm: 1_000_000, minDeposit: 100_00, maxBonus: 1_000_00 };
    const upline = await server.member({ type: 1 });
    const member = await earner(server, { balance, uplineId: upline.id });
    await server.must(member.join(await promote(server, offer, { wageringTimes })));
    await server.pay(await member.order(1_000_00));
    const [{ id, unplayedDeposit }] = await member.waiting("promotion");
    expect(unplayedDeposit).toBe(1_000_00);
    return { member, id };
  }
  const warning = { status: 409, errorCode: "bonus_forfeit", value: { amount: 1_000_00 } };

  it.each(["withdraw", "sendUp"])("is forfeited unclaimed by %s, once confirmed", async (out) => {
    const { member, id } = await depositor();
    expect(await member[out](1_000_00)).toMatchObject(warning);
    expect([await member.balance(), await member.badge()]).toEqual([1_000_00, 1]);
    await server.must(member[out](1_000_00, { forfeitBonus: true }));
    expect([await codeOf(member.claim(id)), await member.badge()]).toEqual(["reward_forfeited", 0]);
  });

  it.each([10, 0])("is forfeited after its claim, at %i× wagering", async (wageringTimes) => {
    const { member, id } = await depositor({ wageringTimes });
    await member.claim(id);
    await member.stake(400_00);
    await server.must(member.withdraw(400_00));
    expect(await member.withdraw(100_00)).toMatchObject(warning);
    await server.must(member.withdraw(600_00, { forfeitBonus: true }));
    expect(await parts(member)).toEqual([0, 0]);
  });

  it("is kept when other cash leaves, or the deposit has been played", async () => {
    const { member, id } = await depositor({ balance: 300_00 });
    await server.must(member.withdraw(300_00));
    await member.stake(1_000_00);
    await server.must(member.withdraw(1_000_00, { forfeitBonus: true }));
    expect((await member.claim(id)).value).toEqual({ amount: 1_000_00 });
  });
});

it("keeps what was earned before a time-out for the full time after it", async () => {
  await withSettings({ cashbackPeriod: "daily", bonusClaimDays: 1, rebateDays: 1 });
  await server.advance(8 * DAY_MS);
  const member = await earner(server, { balance: 1_000_00 });
  await member.stake(1_000_00, 0);
  const gift = await give(server, member, cash(5_00), { claimDays: 1 });
  const earned = [await member.get("/wps/v2/cashback"), await member.get("/wps/v2/rebate")];
  await member.exclude(3);
  await server.advance(2 * DAY_MS);
  expect([await member.waiting(), await member.badge()]).toEqual([[], 0]);

  await server.advance(1.5 * DAY_MS);
  const kept = [await member.waiting("cashback"), await member.waiting("rebate")];
  expect(kept).toMatchObject(earned.map(({ amount }) => [{ amount, status: "claimable" }]));
  expect((await member.claim(gift)).success).toBe(true);
});

it.each([
  ["rollback", "wager", (betTransactionId) => ({ betTransactionId })],
  ["rollback", "loss", (betTransactionId) => ({ betTransactionId })],
  ["win", "loss", () => ({ amount: 5_000_00 })],
])("lets a late %s make no room under a %s limit", async (step, kind, fields) => {
  const member = await earner(server, { balance: 10_000_00 });
  const { vendor } = await member.play();
  await vendor("bet", "old", { amount: 5_000_00, transactionId: member.id });
  await server.advance(DAY_MS + 3_600_000);
  await member.limit(kind, 100_00);
  await server.must(vendor(step, "old", fields(member.id)));
  expect(await codeOf(vendor("bet", "new", { amount: 100_01 }))).toBe(`${kind}_limit`);
  expect((await vendor("bet", "new", { amount: 100_00 })).success).toBe(true);
});

it("counts a new bet on an old round toward a limit", async () => {
  const member = await earner(server, { balance: 10_000_00 });
  const { vendor } = await member.play();
  await vendor("bet", "old", { amount: 1 });
  await server.advance(2 * DAY_MS);
  await member.limit("wager", 100_00);
  await server.must(vendor("bet", "old", { amount: 90_00 }));
  expect(await codeOf(vendor("bet", "old", { amount: 90_00 }))).toBe("wager_limit");
});
