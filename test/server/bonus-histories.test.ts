import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { BonusModel } from "../support/bonus-model";
import { cash, earner, give, promote } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
const MAX_STAKE = 250_00;
const OFFER = { kind: "deposit", ratePpm: 1_000_000, minDeposit: 1, maxBonus: 1_000_00 };

const pick = (list, { which }) => list[which % list.length];
const standing = ({ rounds }) => rounds.filter(({ isSettled, bets }) => !isSettled && bets.length);

async function takeOut(way, { member, model }, { amount, which, flag }) {
  const asked = which % 2 ? amount : model.cash || 1;
  const reply = await member[way](asked, { forfeitBonus: flag });
  expect(reply).toMatchObject(model.takeOut(asked, flag) ?? { success: true });
}

const STEPS = {
  async deposit(story, { amount, which, flag }) {
    const { member, model, waiting, promotions } = story;
    const promotion = which % 4 > 0 && promotions.pop();
    if (promotion) await server.must(member.join(promotion));
    await server.pay(await member.order(amount));
    const id = promotion && (await member.activity(promotion)).rewardId;
    const bonus = id && { id, money: amount, left: amount * 2 };
    model.deposit(amount, bonus);
    if (bonus) waiting.push(bonus);
    if (flag) await STEPS.claim(story);
  },
  async gift({ member, model }, { amount, which }) {
    const wageringTimes = 1 + (which % 3);
    const id = await give(server, member, cash(amount), { wageringTimes });
    await server.must(member.claim(id));
    model.claim({ id, money: amount, left: amount * wageringTimes });
  },
  async claim({ member, model, waiting }) {
    const bonus = waiting.shift();
    if (bonus) expect((await member.claim(bonus.id)).success).toBe(model.claim(bonus));
  },
  async bet({ model, vendor }, step) {
    const round = (step.flag && pick(standing(model), step)) || { id: randomUUID(), bets: [] };
    const amount = step.which % 3 ? step.amount : model.wallet.balance || 1;
    const transactionId = randomUUID();
    const reply = await vendor("bet", round.id, { amount, transactionId });
    expect(reply.success).toBe(model.bet(round, transactionId, amount));
  },
  async win({ model, vendor }, step) {
    const round = pick(standing(model), step);
    if (!round) return;
    const amount = step.flag ? step.amount * 2 : 0;
    await server.must(vendor("win", round.id, { amount }));
    model.win(round, amount);
  },
  async rollback({ model, vendor }, step) {
    const round = pick(standing(model), step);
    if (!round) return;
    await server.must(vendor("rollback", round.id, { betTransactionId: round.bets.at(-1).id }));
    model.rollBack(round);
  },
  async giveUp({ member, model }, step) {
    const bonus = pick(model.open, step);
    if (!bonus) return;
    expect((await member.giveUp(bonus.id)).value).toEqual({ amount: bonus.money });
    bonus.end = "givenUp";
  },
  withdraw: (story, step) => takeOut("withdraw", story, step),
  transfer: (story, step) => takeOut("sendUp", story, step),
};

const step = fc.record({
  name: fc.constantFrom(
    ...Object.keys(STEPS),
    "bet",
    "bet",
    "bet",
    "win",
    "win",
    "win",
    "deposit",
    "withdraw",
  ),
  amount: fc.integer({ min: 1, max: 300_00 }),
  which: fc.nat(11),
  flag: fc.boolean(),
});

it("lets no bonus money leave unwagered and loses no cash, in any order of events", async () => {
  const wagering = { ...DEFAULT_SETTINGS.wagering, maxStake: MAX_STAKE };
  await server.settings({ wagering, minDeposit: 1, minWithdrawal: 1 });
  const upline = await server.member({ type: 1 });
  const promotions = [];
  while (promotions.length < 3) promotions.push(await promote(server, OFFER, { wageringTimes: 2 }));
  const ends = new Set();

  const play = async (steps) => {
    const member = await earner(server, { uplineId: upline.id });
    const model = new BonusModel(MAX_STAKE);
    const story = {
      member,
      model,
      waiting: [],
      promotions: [...promotions],
      ...(await member.play()),
    };
    for (const next of steps) {
      await STEPS[next.name](story, next);
      expect(await member.wallet()).toMatchObject(model.wallet);
    }
    for (const { end } of model.bonuses) ends.add(end);
  };
  const histories = fc.noBias(fc.array(step, { minLength: 40, maxLength: 50 }));
  await fc.assert(fc.asyncProperty(histories, play), {
    seed: 14,
    numRuns: 12,
    endOnFailure: true,
  });

  expect([...ends]).toEqual(expect.arrayContaining(["met", "spent", "givenUp", "forfeited"]));
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
