import { cashIn, type Wallet } from "../../../protocol/live/member-state";
import * as calls from "../../../protocol/records/calls";
import type { RowOf } from "../../../protocol/report";
import { answer } from "../mock-answer";
import type { Logged, MockLog } from "../mock-log";
import type { MockState } from "../mock-state";
import { byDay, having, reportOf, sum, sums, within } from "./paging";

type Round = RowOf<typeof calls.getBets>;

const PLAIN = { stakeless: null, hasReplay: false };

interface Movement extends Pick<Logged, "seq" | "at" | "details" | "before"> {
  readonly type: string;
  readonly after: Wallet;
}

function movementsOf({ history }: MockLog): Movement[] {
  return history.flatMap((event) => {
    if (!("wallet" in event.data)) return [];
    const after = event.data.wallet;
    const moved = (type: string): Movement => ({ ...event, type, after });
    if (event.type === "wallet.changed") return moved(event.data.reason);
    if (event.type === "salary.settled")
      return moved(event.data.kind === "dividend" ? "dividend" : "salary");
    if (event.type !== "withdrawal.updated") return moved("deposit");
    return moved(after.balance > event.before.balance ? "refund" : "withdrawal");
  });
}

/** Held money is still the member's, so a withdrawal counts when it is paid. */
const gainOf = ({ before, after }: Movement): number =>
  after.balance + after.held - before.balance - before.held;

const gained = (movements: readonly Movement[], ...types: string[]): number =>
  sum(movements, (movement) => types.includes(movement.type) && gainOf(movement));

/** Cash and bonus money each have their own. */
function entriesOf(movement: Movement): RowOf<typeof calls.getTransactions>[] {
  const { seq, at, type, details, before, after } = movement;
  return [false, true].flatMap((isBonus) => {
    const moneyIn = (wallet: Wallet): number => (isBonus ? wallet.bonus : cashIn(wallet));
    const [amount, balanceAfter] = [moneyIn(after) - moneyIn(before), moneyIn(after)];
    const about = {
      remark: details.remark ?? details.game ?? null,
      counterparty: null,
      wallet: null,
    };
    const id = `${seq}${isBonus ? "-bonus" : ""}`;
    return amount === 0 ? [] : { id, at, type, ...about, isBonus, amount, balanceAfter };
  });
}

/** The log names no rounds, so each bet is one, and a win or a rollback belongs to the last. */
function roundsOf(log: MockLog, { games }: MockState): (Round & { gameType?: string })[] {
  const rounds: (Omit<Round, "status" | "net" | keyof typeof PLAIN> & { gameType?: string })[] = [];
  for (const movement of movementsOf(log)) {
    const { seq, at, type, details } = movement;
    if (type === "bet") {
      const known = games.find(({ gameName }) => gameName === (details.game ?? gameName));
      const { gameName = "Game", vendorName: vendor = "Mock", gameType } = known ?? {};
      const [id, game] = [`round-${seq}`, details.game ?? gameName];
      rounds.push({ id, roundId: id, at, game, vendor, gameType, stake: 0, payout: 0 });
    }
    const round = rounds.at(-1);
    if (round && type === "win") round.payout += Math.max(0, gainOf(movement));
    if (round && (type === "bet" || type === "rollback")) round.stake -= gainOf(movement);
  }
  return rounds.map((round) => {
    const net = round.payout - round.stake;
    const outcome = net > 0 ? "won" : net < 0 ? "lost" : "even";
    return { ...round, ...PLAIN, net, status: round.stake === 0 ? "cancelled" : outcome };
  });
}

function profitOf(movements: readonly Movement[]) {
  const deposits = gained(movements, "deposit");
  const withdrawals = 0 - gained(movements, "withdrawal", "refund");
  const stakes = 0 - gained(movements, "bet", "rollback");
  const wins = gained(movements, "win");
  const other = sum(movements, gainOf) - deposits + withdrawals + stakes - wins;
  return { deposits, withdrawals, stakes, wins, result: wins - stakes, other };
}

export const RECORD_ANSWERS = [
  answer(calls.getTransactions, ({ account, request }) => {
    const entries = movementsOf(account().log).flatMap(entriesOf);
    return reportOf(having(entries, { type: request.type }), request, (rows) => ({
      moneyIn: sum(rows, ({ amount }) => amount > 0 && amount),
      moneyOut: sum(rows, ({ amount }) => amount < 0 && -amount),
      net: sum(rows, ({ amount }) => amount),
    }));
  }),
  answer(calls.getBets, ({ account, state, request }) => {
    const { gameType, status } = request;
    const rounds = having(roundsOf(account().log, state), { gameType, status });
    return reportOf(rounds, request, (rows) => sums(rows, "stake", "payout", "net"));
  }),
  answer(calls.getProfit, ({ account, request }) => {
    const movements = within(movementsOf(account().log), request);
    const days = byDay(movements).map(({ row, things }) => ({ ...row, ...profitOf(things) }));
    return reportOf(days, request, () => profitOf(movements));
  }),
  answer(calls.getLifetime, ({ account }) => {
    const { deposits, withdrawals } = profitOf(movementsOf(account().log));
    return { deposits, withdrawals, netDeposits: deposits - withdrawals };
  }),
];
