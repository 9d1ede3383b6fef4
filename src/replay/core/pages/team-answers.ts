import * as calls from "../../../protocol/agents/team-calls";
import type { Activity } from "../../../protocol/agents/team-topic";
import type { ReportRequest } from "../../../protocol/report";
import { DAY_MS } from "../../../server/periods";
import { answer, type Asked } from "../mock-answer";
import { contractsOf, idOfName } from "./contracts";
import { byDay, groupBy, having, pageOf, rangeOf, reportOf, sum, sums, within } from "./paging";
import { activityOf, moneyOf, namesOf, playersIn, standIn } from "./team";

/** A team may be said to be of any size, and is filled up with this many stand-ins at most. */
const MAX_UNNAMED = 1_000;
const TODAY = { preset: "today" } as ReportRequest;

interface Whose {
  readonly search?: string | undefined;
  readonly branchId?: string | undefined;
}

const isMeant = (name: string, { search = "", branchId = idOfName(name) }: Whose): boolean =>
  name.toLowerCase().includes(search.toLowerCase()) && branchId === idOfName(name);

function activityIn({ account, state }: Asked<unknown>, whose: Whose = {}): Activity[] {
  return activityOf(account(), state).filter(({ username }) => isMeant(username, whose));
}

export function teamBetsOf(asked: Asked<unknown>, whose?: Whose) {
  const game = asked.state.games[0]?.gameName ?? "Game";
  return having(activityIn(asked, whose), { kind: "bet" }).map(
    ({ id, at, username: name, amount: stake, payout = 0 }) => ({
      id,
      at,
      name,
      game,
      stake,
      payout,
      profit: payout - stake,
    }),
  );
}

/** Everyone who has been named, and stand-ins up to the team's size. All are direct. */
export function downlinesOf(asked: Asked<unknown>, request: ReportRequest) {
  const { account, state } = asked;
  const { size, online } = state.topics.team.data;
  const sent = having(contractsOf(account()), { side: "sent" });
  const joined = namesOf(account(), state);
  for (let number = 1; joined.size < size && number <= MAX_UNNAMED; number++)
    joined.set(standIn(number), account().log.opening.at);

  const all = activityIn(asked);
  const inRange = groupBy(within(all, request), ({ username }) => username);
  const bets = groupBy(having(all, { kind: "bet" }), ({ username }) => username);
  const at = rangeOf(request).start.toISOString();
  return [...joined].map(([name, joinedAt], index) => {
    const theirs = sent.filter(({ downline }) => downline.name === name);
    const kindsThatAre = (status: string) => having(theirs, { status }).map(({ kind }) => kind);
    return {
      ...{ id: idOfName(name), at, name, joinedAt, upline: account().info.account },
      ...{ online: index < online, direct: true, teamSize: 0, teamOnline: 0, directs: 0 },
      ...moneyOf(inRange.get(name) ?? []),
      role: theirs.length > 0 ? ("agent" as const) : ("member" as const),
      activeAt: bets.get(name)?.at(-1)?.at ?? joinedAt,
      held: kindsThatAre("accepted"),
      offered: kindsThatAre("pending"),
    };
  });
}

export const isTop = ({ account, request }: Asked<{ parentId?: string | undefined }>): boolean =>
  (request.parentId ?? account().info.id) === account().info.id;

export const TEAM_ANSWERS = [
  answer(calls.registerDownline, ({ state, request: { username } }) => {
    state.team.meet(username);
    return { id: idOfName(username) };
  }),
  answer(calls.getTree, (asked) => {
    const all = isTop(asked) ? downlinesOf(asked, TODAY) : [];
    const found = all.filter(({ name }) => isMeant(name, asked.request));
    return { ...pageOf(found, asked.request), total: found.length };
  }),
  answer(calls.getDownlines, (asked) => {
    const { request } = asked;
    const { level, contract, inactiveDays = 0 } = request;
    const found = downlinesOf(asked, request).filter(
      ({ name, held, offered, activeAt }) =>
        isMeant(name, request) &&
        level !== "indirect" &&
        Date.parse(activeAt) <= Date.now() - inactiveDays * DAY_MS &&
        (!contract ||
          { held: held[0], offered: offered[0], none: !held[0] && !offered[0] }[contract]),
    );
    return reportOf(found, request, (rows) => ({
      members: rows.length,
      online: having(rows, { online: true }).length,
      ...sums(rows, "validBet", "profit"),
    }));
  }),
  answer(calls.getBranches, (asked) =>
    reportOf(isTop(asked) ? downlinesOf(asked, asked.request) : [], asked.request, (rows) =>
      sums(rows, ...calls.MONEY_FIELDS),
    ),
  ),
  answer(calls.getTeamDays, (asked) => {
    const days = byDay(activityIn(asked)).map(({ row, things }) => ({
      ...row,
      ...moneyOf(things),
      activeMembers: playersIn(things),
    }));
    return reportOf(days, asked.request, (rows) => sums(rows, ...calls.MONEY_FIELDS));
  }),
  answer(calls.getTeamBets, (asked) =>
    reportOf(teamBetsOf(asked, asked.request), asked.request, (rows) =>
      sums(rows, "stake", "payout", "profit"),
    ),
  ),
  answer(calls.getTeamTransactions, (asked) => {
    const { request } = asked;
    const deposits = having(activityIn(asked, request), { kind: "deposit" }).map(
      ({ id, at, username: name, amount }) => ({ id, at, name, amount, type: "deposit" as const }),
    );
    return reportOf(having(deposits, { type: request.type }), request, (rows) => ({
      moneyIn: sum(rows, ({ amount }) => amount),
      moneyOut: 0,
    }));
  }),
];
