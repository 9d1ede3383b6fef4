import { hash } from "node:crypto";
import { firstValueFrom } from "rxjs";
import { transferToDownline } from "../../src/protocol/agents/team-calls";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { transferToUpline } from "../../src/protocol/cashier/wallet-calls";
import * as cashier from "../../src/protocol/cashier/withdrawal-calls";
import { readMessages } from "../../src/protocol/community/message-calls";
import * as hooks from "../../src/protocol/providers/calls";
import { claimReward, giveReward, giveUpReward } from "../../src/protocol/rewards/calls";
import { PERIOD_MS } from "../support/agents";
import { PAYMENT_PASSWORD as paymentPassword } from "../support/cashier";
import { viewsOf } from "./views";
import { wait } from "./world";

const provider = "sandbox";
const pause = ({ dice }, longestMs = 1_000) => wait(dice.between(0, longestMs));

/** No two are the same, so that a person who asks for one twice means it once. */
function amountOf({ dice, amounts }) {
  for (;;) {
    const amount = dice.between(100_00, 300_00);
    if (!amounts.has(amount)) return amounts.add(amount) && amount;
  }
}

/** As a provider or an operator does: sends it until it is answered. Gives the value, if it has one. */
async function insist(story, call, input) {
  const options = { idempotencyKey: hash("md5", JSON.stringify(input)) };
  for (;;) {
    try {
      return await firstValueFrom(story.outside.call(call, input, options));
    } catch (error) {
      if (!error.outcomeUnknown) return undefined;
      await pause(story);
    }
  }
}

/** As a member does in a form: tries again for as long as the page cannot say what became of it. */
async function submit(story, tab, call, input) {
  const { world, model } = story;
  let [intent, page] = [{}, tab.runtime];
  for (;;) {
    const { runtime } = tab;
    if (runtime !== page) [intent, page] = [{}, runtime];
    const { value, error } = await tab.attempt(runtime.command(call, input, intent));
    const isDone = value !== undefined || error?.code === "idempotency_conflict";
    if (isDone && call.keyed && !model.hasDone(call, input))
      world.problems.push(`${tab.name} was told that ${call.path} was done, and it was not`);
    if (value || (error && !error.outcomeUnknown)) return value;
    world.note(error ? "tried again" : "tried again after a reload", tab.name);
    await pause(story);
  }
}

/** Sends a provider's callbacks: mostly in turn, and otherwise all at once, some late and some twice. */
async function callBack(story, callbacks) {
  const { dice } = story;
  const send = async (callback) => {
    await pause(story, dice.pick([0, 200, 3_000]));
    await insist(story, ...callback);
  };
  if (dice.chance(0.3))
    await Promise.all([...callbacks, dice.pick(callbacks)].map((callback) => send(callback)));
  else for (const callback of callbacks) await send(callback);
}

async function playRound(story, { gameToken }, stakeOf) {
  const { dice } = story;
  const roundId = `round-${++story.rounds}`;
  const hook = (call, name, fields) => [
    call,
    { provider, gameToken, roundId, transactionId: `${roundId}-${name}`, ...fields },
  ];
  const bet = (name) => hook(hooks.vendorBet, name, { amount: stakeOf() });
  const undo = hook(hooks.vendorRollback, "undo", { betTransactionId: `${roundId}-first` });
  const win = hook(hooks.vendorWin, "win", { amount: dice.pick([0, dice.between(1, 400_00)]) });
  const [first, second] = [bet("first"), bet("second")];
  const rounds = [
    [first, win],
    [first, win],
    [first, win],
    [first, second, win],
    [first, second, undo, win],
    [first, undo],
    [undo, first],
  ];
  await callBack(story, dice.pick(rounds));
}

function play(story, tab) {
  const { dice, members } = story;
  const member = dice.chance(0.7) ? tab.member : dice.pick(members);
  return playRound(story, member, () => dice.between(1, 300_00));
}

async function deposit(story, tab) {
  const amount = amountOf(story);
  const order = await submit(story, tab, createDeposit, { amount, channel: provider });
  if (!order) return;
  const says = story.dice.pick(["paid", "paid", "paid failed", "expired paid", "failed"]);
  const report = (status) => [
    hooks.reportPayment,
    { provider, depositId: order.id, amount, status },
  ];
  await callBack(story, says.split(" ").map(report));
}

async function withdraw(story, tab) {
  const { payoutAccountId } = tab.member;
  const input = { amount: amountOf(story), payoutAccountId, paymentPassword };
  const { id } = (await submit(story, tab, cashier.requestWithdrawal, input)) ?? {};
  if (!id) return;
  const [approve, pay] = [cashier.approveWithdrawal, cashier.payWithdrawal].map((call) => [
    call,
    { id },
  ]);
  const payPart = [cashier.payWithdrawal, { id, amount: story.dice.between(1, 99_00) }];
  const reject = [cashier.rejectWithdrawal, { id, reason: "No" }];
  const decisions = [[approve, pay], [approve, payPart, pay], [approve, payPart, reject], [reject]];
  await callBack(story, story.dice.pick([...decisions, [approve]]));
}

async function transfer(story, tab) {
  const { member } = tab;
  const downlines = story.members.filter(({ upline }) => upline === member);
  const other = story.dice.pick([member.upline ?? [], downlines].flat());
  const input = { amount: amountOf(story), paymentPassword };
  if (other === member.upline) await submit(story, tab, transferToUpline, input);
  else await submit(story, tab, transferToDownline, { ...input, downlineId: other.id });
}

async function claim(story, tab) {
  const { dice, tabs } = story;
  const { id } = await insist(story, giveReward, {
    memberId: tab.member.id,
    prize: { form: "cash", amount: amountOf(story) },
    wageringTimes: dice.between(0, 2),
  });
  const own = tabs.filter(({ member }) => member === tab.member);
  await Promise.all(own.map((each) => submit(story, each, claimReward, { id })));
  // Cash is staked first, so it takes a large stake to reach the bonus.
  const { balance } = story.model.of(tab.member).wallet;
  if (!tab.member.terms.realtime && dice.chance(0.7))
    await playRound(story, tab.member, () => Math.max(1, balance - dice.between(0, 100_00)));
  if (dice.chance(0.7)) return;
  await pause(story, 3_000);
  await submit(story, tab, giveUpReward, { id });
}

export function browse({ dice }, tab) {
  if (tab.views.length >= 2) tab.views.shift().close();
  const { call, input } = dice.pick(viewsOf(tab.member));
  tab.open(call, input);
}

function reload(story, tab) {
  tab.load();
  browse(story, tab);
}

/** Sometimes the browser says so, and sometimes the page has to find out. */
async function goOffline(story, tab) {
  const isTold = story.dice.chance(0.5);
  for (const isOffline of [true, false]) {
    tab.isOffline = isOffline;
    if (isTold) tab.networkChanges$.next();
    if (isOffline) await pause(story, 8_000);
  }
}

/** In the middle of some work, or just as that has committed and before anyone has heard. */
function crash({ dice, cluster }) {
  const counts = dice.pick([/^/, /^commit|vendor_/]);
  let left = dice.between(1, 8);
  dice.pick(cluster.nodes).diesAfter = (statement) => counts.test(statement) && --left === 0;
}

/** Moves business time to just before the end of a salary period. */
function skip({ dice, world }) {
  const leftMs = PERIOD_MS - (world.businessMs() % PERIOD_MS);
  world.skippedMs += Math.max(0, leftMs - 50 * dice.between(1, 40));
}

const readAll = (story, tab) => submit(story, tab, readMessages, {});

/** The tab is shown again and polls. The replies are slow, and a round is played meanwhile. */
async function wake(story, tab) {
  tab.lagMs = story.dice.between(0, 3_000);
  tab.wakes$.next();
  await wait(100);
  tab.lagMs = 0;
  await play(story, tab);
}

/** What can happen, and how often. Each is given the story, and one of its tabs. */
const WEIGHTS = [
  [play, 11],
  [deposit, 4],
  [withdraw, 4],
  [transfer, 4],
  [claim, 4],
  [readAll, 1],
  [browse, 2],
  [wake, 3],
  [reload, 2],
  [goOffline, 2],
  [crash, 2],
  [skip, 2],
];
export const STEPS = WEIGHTS.flatMap(([step, weight]) => Array(weight).fill(step));
