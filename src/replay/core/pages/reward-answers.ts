import { refusal } from "../../../protocol/errors";
import { cashIn } from "../../../protocol/live/member-state";
import type { RowOf } from "../../../protocol/report";
import * as calls from "../../../protocol/rewards/calls";
import { getPoints } from "../../../protocol/rewards/point-calls";
import { DAY_MS } from "../../../server/periods";
import { answer } from "../mock-answer";
import type { MockLog } from "../mock-log";
import { BadgedList } from "./badged-list";
import { having, reportOf, sum } from "./paging";

type Row = RowOf<typeof calls.getBonusRecord>;

const CLAIM_MS = 7 * DAY_MS;
/** What a reward is worth when no event says. */
const SOME_AMOUNT = 100;
/** An event names no terms, so no mock reward has any. */
const PLAIN = { title: null, wageringTimes: 0, outcome: null, returned: null };

function rewardsOf({ opening, history }: MockLog): Row[] {
  const rewards = new BadgedList<Row>({
    isOpen: ({ status }) => status === "claimable",
    closed: (reward) => ({ ...reward, status: "expired" }),
    standIn: (number, at) => ({
      ...{ ...PLAIN, id: `earlier-${number}`, at, amount: SOME_AMOUNT },
      ...({ source: "gift", form: "cash", status: "claimable" } as const),
    }),
  });
  rewards.levelWith(opening.badges.rewards, opening.at);

  for (const { type, at, data, details } of history) {
    if (type === "reward.updated") {
      const { id, status, source, form, amount } = data;
      const first = rewards.all.get(id) ?? { ...PLAIN, id, at, source, form, amount: null };
      const worth = amount ?? first.amount ?? (first.form === "cash" ? SOME_AMOUNT : null);
      rewards.put({ ...first, status, amount: worth, title: details.title ?? first.title });
    }
    const ended = type === "bonus.ended" && rewards.all.get(data.id);
    if (ended) {
      const returned = ["met", "spent"].includes(data.outcome) ? null : data.amount;
      rewards.put({ ...ended, outcome: data.outcome, returned });
    }
    if ("badges" in data && data.badges) rewards.levelWith(data.badges.rewards, at);
  }
  return [...rewards.all.values()];
}

function claimable(log: MockLog, id: string): Row & { amount: number } {
  const [reward] = having(rewardsOf(log), { id, status: "claimable" });
  if (!reward) throw refusal("reward_not_found");
  return { ...reward, amount: reward.amount ?? SOME_AMOUNT };
}

const isWaiting = ({ status }: Row): boolean => status === "claimable" || status === "granted";

export const REWARD_ANSWERS = [
  answer(calls.getRewards, ({ account }) => {
    const { log } = account();
    const waiting = rewardsOf(log)
      .filter(isWaiting)
      .slice(0, calls.MAX_LISTED_REWARDS)
      .map((reward) => ({
        ...reward,
        odds: null,
        unplayedDeposit: 0,
        opensAt: reward.at,
        expiresAt: new Date(Date.parse(reward.at) + CLAIM_MS).toISOString(),
      }));
    return { waiting, wagering: [], cash: cashIn(log.wallet) };
  }),
  answer(calls.openTicket, ({ account, request }) => claimable(account().log, request.id)),
  ...[calls.claimReward, calls.claimTicket].map((call) =>
    answer(call, ({ account, request }) => {
      const { log } = account();
      const { id, source, form, amount } = claimable(log, request.id);
      log.append({ type: "wallet.changed", data: { reason: "bonus", amount } });
      log.append({ type: "reward.updated", data: { id, source, form, amount, status: "claimed" } });
      return { amount };
    }),
  ),
  answer(calls.getBonusRecord, ({ account, request }) => {
    const { source, status } = request;
    return reportOf(having(rewardsOf(account().log), { source, status }), request, (rows) => ({
      claimed: sum(rows, (row) => row.status === "claimed" && (row.amount ?? 0)),
      waiting: sum(rows, (row) => isWaiting(row) && (row.amount ?? 0)),
      returned: sum(rows, (row) => row.returned ?? 0),
    }));
  }),
  answer(getPoints, ({ account }) => ({
    points: account().log.logged("points.changed").at(-1)?.data.points ?? 0,
    progress: 0,
  })),
];
