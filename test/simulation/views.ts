import { getEarnings, getSalarySteps } from "../../src/protocol/agents/insight-calls";
import { getAccrual, getStatements } from "../../src/protocol/agents/salary-calls";
import * as team from "../../src/protocol/agents/team-calls";
import { getWithdrawalDesk } from "../../src/protocol/cashier/withdrawal-calls";
import { getMessages } from "../../src/protocol/community/message-calls";
import { getOpenRounds } from "../../src/protocol/games/round-calls";
import * as records from "../../src/protocol/records/calls";
import { getBonusRecord, getRewards } from "../../src/protocol/rewards/calls";

const view = (call, modelled = () => ({}), input = {}) => ({ call, input, modelled });

/** The queries that a tab may have open, each with the figures that the model knows of its answer. */
const MEMBER_VIEWS = [
  view(records.getTransactions, ({ wallet }) => ({ totals: { net: wallet.balance } })),
  view(records.getBets, ({ staked, won }) => ({ totals: { stake: staked, payout: won } })),
  view(records.getDepositRecord, ({ deposited }) => ({ totals: { credited: deposited } })),
  view(records.getWithdrawalRecord, ({ withdrawn, held }) => ({
    totals: { paid: withdrawn, held },
  })),
  view(records.getProfit, ({ deposited, withdrawn }) => ({
    totals: { deposits: deposited, withdrawals: withdrawn },
  })),
  view(records.getLifetime, ({ deposited, withdrawn }) => ({ netDeposits: deposited - withdrawn })),
  view(getRewards, ({ wallet, purse }) => ({
    cash: wallet.balance - wallet.bonus,
    wagering: purse.open.map((bonus) => ({ balance: bonus.money, inPlay: purse.inPlay(bonus) })),
  })),
  view(getBonusRecord),
  view(getWithdrawalDesk),
  view(getMessages),
  view(getOpenRounds, undefined, { nodeId: "1001" }),
];

const AGENT_VIEWS = [
  view(getStatements, ({ earned }) => ({ totals: { amount: earned } })),
  view(getAccrual, undefined, { kind: "hourly" }),
  view(getEarnings, ({ earned }) => ({ totals: { earned } })),
  view(getSalarySteps),
  view(team.getTree),
  view(team.getDownlines),
  view(team.getTeamDays),
  view(team.getTeamBets),
  view(team.getTeamTransactions),
];

export const VIEWS = [...MEMBER_VIEWS, ...AGENT_VIEWS];

export const viewsOf = ({ terms }) => (terms.realtime ? VIEWS : MEMBER_VIEWS);
