import { transferToDownline } from "../../src/protocol/agents/team-calls";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { transferToUpline } from "../../src/protocol/cashier/wallet-calls";
import * as cashier from "../../src/protocol/cashier/withdrawal-calls";
import * as hooks from "../../src/protocol/providers/calls";
import { claimReward, giveReward, giveUpReward } from "../../src/protocol/rewards/calls";
import { BonusModel } from "../support/bonus-model";
import { naivePayments } from "../support/naive-salary";

// The manual's rules about money, with none of the product's code and no look at its database.

export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const PERIODS_MS = { realtime: 5 * 60_000, hourly: 60 * 60_000 };

function bet(account, { transactionId, roundId, amount }) {
  if (account.undone.has(transactionId)) return "bet_rolled_back";
  const round = account.round(roundId);
  if (round.isSettled) return "round_settled";
  if (!account.purse.bet(round, transactionId, amount)) return "insufficient_funds";
  account.staked += amount;
}

function win(account, { roundId, amount }, { atMs }) {
  const round = account.round(roundId);
  if (round.isSettled) return "round_settled";
  if (round.bets.length === 0) return "round_not_found";
  account.purse.win(round, amount);
  account.won += amount;
  account.validBets.push({ stake: sum(round.bets.map(({ cash }) => cash)), payout: 0, atMs });
}

function rollBack(account, { roundId, betTransactionId }) {
  const round = account.round(roundId);
  const undone = round.bets.find(({ id }) => id === betTransactionId);
  if (undone && round.isSettled) return "round_settled";
  account.undone.add(betTransactionId);
  if (!undone) return;
  round.bets = [...round.bets.filter((other) => other !== undone), undone];
  account.purse.rollBack(round);
  account.staked -= undone.amount;
}

function order(account, { amount }, { id, keep }) {
  keep(id, { account, amount, status: "pending" });
}

function payment(account, { status, amount }, { subject: deposit }) {
  if (status !== "paid") {
    if (deposit.status !== "pending") return;
    deposit.status = status;
    account.told.push(`deposit.failed ${deposit.amount}`);
  } else if (deposit.status !== "credited") {
    deposit.status = "credited";
    account.purse.deposit(amount);
    account.deposited += amount;
    account.told.push(`deposit.credited ${amount}`);
  }
}

function withdraw(account, { amount }, { id, keep }) {
  const refusal = account.purse.takeOut(amount, true);
  if (refusal) return refusal.errorCode;
  keep(id, { account, held: amount, paid: 0, status: "pending" });
  account.held += amount;
  account.told.push(`withdrawal.updated ${amount}`);
}

function approve(account, _input, { subject: withdrawal }) {
  if (withdrawal.status === "approved") return;
  if (withdrawal.status !== "pending") return "withdrawal_moved_on";
  withdrawal.status = "approved";
  account.told.push(`withdrawal.updated ${withdrawal.held}`);
}

function release(account, withdrawal, amount) {
  withdrawal.held -= amount;
  account.held -= amount;
  account.told.push(`withdrawal.updated ${amount}`);
}

function pay(account, input, { subject: withdrawal }) {
  if (withdrawal.status === "pending" || withdrawal.held === 0) return "withdrawal_moved_on";
  const { amount = withdrawal.held } = input;
  withdrawal.status = "paid";
  account.withdrawn += amount;
  release(account, withdrawal, amount);
}

function reject(account, _input, { subject: withdrawal }) {
  if (withdrawal.status === "rejected") return;
  if (withdrawal.held === 0) return "withdrawal_moved_on";
  if (withdrawal.status !== "paid") withdrawal.status = "rejected";
  account.purse.cash += withdrawal.held;
  release(account, withdrawal, withdrawal.held);
}

function transfer(account, { amount }, { recipient }) {
  const refusal = account.purse.takeOut(amount, true);
  if (refusal) return refusal.errorCode;
  recipient.purse.cash += amount;
  account.told.push(`wallet.changed ${-amount}`);
  recipient.told.push(`wallet.changed ${amount}`);
}

function give(account, { prize: { amount }, wageringTimes }, { id, keep }) {
  keep(id, { account, amount, money: amount, left: amount * wageringTimes });
  account.waitingRewards++;
  account.told.push(`reward.updated ${amount}`);
}

function claim(account, _input, { subject: reward }) {
  if (reward.isClaimed) return "reward_claimed";
  reward.isClaimed = true;
  if (reward.left > 0) account.purse.claim(reward);
  else account.purse.cash += reward.amount;
  account.waitingRewards--;
  account.told.push(`wallet.changed ${reward.amount}`);
}

function giveUp(account, _input, { subject: reward }) {
  if (!account.purse.open.includes(reward)) return "no_wagering";
  reward.end = "givenUp";
}

/**
 * Each call's rule, which changes the model or gives the refusal, and what makes two such calls one.
 * For a person that is what they asked for and never the key, which is the client's own to get right.
 */
const byInput = (input) => JSON.stringify(input);
const RULES = new Map([
  [hooks.vendorBet, [bet, byInput]],
  [hooks.vendorWin, [win, byInput]],
  [hooks.vendorRollback, [rollBack, byInput]],
  [hooks.reportPayment, [payment]],
  [createDeposit, [order, byInput]],
  [cashier.requestWithdrawal, [withdraw, byInput]],
  [cashier.approveWithdrawal, [approve]],
  [cashier.payWithdrawal, [pay, byInput]],
  [cashier.rejectWithdrawal, [reject]],
  [transferToUpline, [transfer, byInput]],
  [transferToDownline, [transfer, byInput]],
  [giveReward, [give, byInput]],
  [claimReward, [claim]],
  [giveUpReward, [giveUp]],
]);

class Account {
  purse = new BonusModel(Infinity);
  rounds = new Map();
  undone = new Set();
  validBets = [];
  /** Each notice that is due, as its type and amount. */
  told = [];
  held = 0;
  deposited = 0;
  withdrawn = 0;
  staked = 0;
  won = 0;
  earned = 0;
  waitingRewards = 0;

  constructor(member) {
    this.member = member;
    this.purse.cash = member.balance;
  }

  round(id) {
    if (!this.rounds.has(id)) this.rounds.set(id, { bets: [] });
    return this.rounds.get(id);
  }

  get wallet() {
    const { balance, bonus } = this.purse.wallet;
    return { balance: balance + this.earned, bonus, held: this.held };
  }
}

export class Model {
  /** Deposits, withdrawals and rewards, by the ids that the server gave them. */
  subjects = new Map();
  done = new Set();

  /** `members` begins with the top agent. */
  constructor(members) {
    this.accounts = members.map((member) => new Account(member));
  }

  of(member) {
    return this.accounts.find((account) => account.member === member);
  }

  /** Whose money a request is about: its own member's, and then a transfer's recipient's. */
  membersIn({ call, input, token }) {
    if (!RULES.has(call)) return [];
    const find = (holds) => this.accounts.find(({ member }) => holds(member));
    const account =
      this.subjects.get(input.id ?? input.depositId)?.account ??
      find((one) => one.token === token || one.id === input.memberId) ??
      find((one) => one.gameToken === input.gameToken);
    if (call === transferToUpline) return [account, this.of(account.member.upline)];
    if (call === transferToDownline) return [account, find(({ id }) => id === input.downlineId)];
    return [account];
  }

  hasDone(call, input) {
    return this.done.has(call.path + byInput(input));
  }

  /** Applies a request that the server has answered. Says what is wrong with the answer, if anything. */
  follow(request, { errorCode, value }, atMs) {
    const { call, input } = request;
    const [account, recipient] = this.membersIn(request);
    if (!account) return undefined;
    const [rule, sameness] = RULES.get(call);

    const refusal = this.hasDone(call, input)
      ? undefined
      : rule(account, input, {
          atMs,
          recipient,
          id: value?.id,
          subject: this.subjects.get(input.id ?? input.depositId),
          keep: (id, subject) => this.subjects.set(id, subject),
        });
    if (sameness && !refusal) this.done.add(call.path + sameness(input));
    if (refusal !== errorCode) return `answered ${errorCode ?? "ok"}, not ${refusal ?? "ok"}`;

    // An agent's balance also depends on whether a salary has been paid yet.
    const { balance } = account.wallet;
    if (input.gameToken && value && !account.member.terms.realtime && value.balance !== balance)
      return `answered a balance of ${value.balance}, not ${balance}`;
  }

  /** Pays the agents for every period that has ended by then. */
  paySalaries(nowMs) {
    const members = this.accounts.map(({ member }) => member);
    const bets = this.accounts
      .flatMap(({ member, validBets }) => validBets.map((valid) => ({ ...valid, member })))
      .sort((a, b) => a.atMs - b.atMs);
    for (const [kind, lengthMs] of Object.entries(PERIODS_MS)) {
      const closed = bets.filter(({ atMs }) => atMs < nowMs - (nowMs % lengthMs));
      for (const { id, amount } of naivePayments(members, closed, kind, "UTC").payments) {
        const account = this.accounts.find(({ member }) => member.id === id);
        account.earned += amount;
        account.told.push(`salary.settled ${amount}`);
      }
    }
  }
}
