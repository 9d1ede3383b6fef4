import { getAnnouncements } from "../../protocol/content/announcement-calls";
import * as live from "../../protocol/live/calls";
import * as lottery from "../../protocol/lottery/calls";
import { getHelp, getMirrors, issueTicket, redeemTicket } from "../../protocol/service/calls";
import { getServerTime } from "../../protocol/live/clock-calls";
import { getStatus, getTeam, getWinners } from "../../protocol/live/topic-calls";
import { refusal } from "../../protocol/errors";
import { ACCOUNT_ANSWERS } from "./account-answers";
import { AGENT_ANSWERS } from "./agent-answers";
import { COMMUNITY_ANSWERS } from "./community-answers";
import { DEMO_ANSWERS } from "./demo-answers";
import { LOBBY_ANSWERS } from "./lobby-answers";
import { answer } from "./mock-answer";
import { MONEY_ANSWERS } from "./money-answers";
import { CAMPAIGN_ANSWERS } from "./pages/campaign-answers";
import { DEPOSIT_ANSWERS } from "./pages/deposit-answers";
import { INSIGHT_ANSWERS } from "./pages/insight-answers";
import { MESSAGE_ANSWERS } from "./pages/message-answers";
import { RECORD_ANSWERS } from "./pages/record-answers";
import { REWARD_ANSWERS } from "./pages/reward-answers";
import { SALARY_ANSWERS } from "./pages/salary-answers";
import { TEAM_ANSWERS } from "./pages/team-answers";
import { WITHDRAWAL_ANSWERS } from "./pages/withdrawal-answers";

const flatten = <Data>({ version, data }: { version: number; data: Data }) => ({
  ...data,
  version,
});

/** How the mock server answers each call when a scenario has not said otherwise. */
export const MOCK_ANSWERS = new Map([
  ...ACCOUNT_ANSWERS,
  ...AGENT_ANSWERS,
  ...COMMUNITY_ANSWERS,
  ...MONEY_ANSWERS,
  ...DEMO_ANSWERS,
  ...LOBBY_ANSWERS,
  ...CAMPAIGN_ANSWERS,
  ...DEPOSIT_ANSWERS,
  ...INSIGHT_ANSWERS,
  ...MESSAGE_ANSWERS,
  ...RECORD_ANSWERS,
  ...REWARD_ANSWERS,
  ...SALARY_ANSWERS,
  ...TEAM_ANSWERS,
  ...WITHDRAWAL_ANSWERS,

  answer(live.getSnapshot, ({ account }) => account().log.snapshot()),
  answer(live.getEvents, ({ account, request: { epoch, after } }) => {
    const { log } = account();
    if (!log.canResume({ epoch, seq: after })) throw refusal("resync_required");
    return log.read(after);
  }),
  answer(live.getOutcome, ({ account, request }) => account().keys.outcomeOf(request)),
  answer(live.getBalance, ({ account }) => account().log.wallet),
  answer(live.getUnreadCount, ({ account }) => {
    const { badges } = account().log;
    return { ...badges, count: badges.messages };
  }),
  answer(live.getContracts, ({ account }) => {
    const { log } = account();
    const contracts = [...log.contracts.values()];
    const offers = contracts.filter(({ status }) => status === "pending");
    const ids = new Map(offers.map(({ kind, id }) => [kind, id]));
    return {
      contracts,
      realtimesalreqtype: ids.get("realtime") ?? null,
      contracthoursalreq: ids.get("hourly") ?? null,
      dailysalreqtype: ids.get("daily") ?? null,
      divtypereq: ids.get("dividend") ?? null,
      epoch: log.epoch,
      version: log.head.seq,
    };
  }),

  answer(getStatus, ({ state }) => flatten(state.topics.status)),
  answer(getWinners, ({ state }) => flatten(state.topics.winners)),
  answer(getServerTime, () => ({ now: new Date().toISOString() })),
  answer(getTeam, ({ state }) => flatten(state.topics.team)),

  ...[lottery.getRooms, lottery.getLotteryMenu, lottery.getVnMenu].map((call) =>
    answer(call, () => ({ list: [], now: new Date().toISOString() })),
  ),
  ...[lottery.getResults, lottery.getVnResults, lottery.getTickets].map((call) =>
    answer(call, () => ({ content: [], totalPages: 0 })),
  ),
  answer(lottery.getRecentLotteries, () => ({ list: [] })),
  answer(lottery.buyTicket, () => {
    throw refusal("draw_closed");
  }),
  answer(getAnnouncements, () => ({ banners: [], player: [], popup: [], promotion: [] })),
  answer(getHelp, () => ({ articles: [] })),
  answer(getMirrors, ({ state }) => ({ domains: state.topics.status.data.info.domainRoute })),
  answer(issueTicket, ({ account }) => ({ ticket: account().info.id, expiresInSeconds: 60 })),
  answer(redeemTicket, ({ request, state }) => {
    const account = state.accounts.find(({ info }) => info.id === request.ticket);
    if (!account?.signedIn) throw refusal("invalid_ticket");
    return { token: account.token };
  }),
]);
