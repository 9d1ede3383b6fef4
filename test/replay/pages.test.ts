import { firstValueFrom } from "rxjs";
import { expect, it, vi } from "vitest";
import { addCampaign, getCampaigns } from "../../src/protocol/agents/campaign-calls";
import * as insights from "../../src/protocol/agents/insight-calls";
import { getStatements } from "../../src/protocol/agents/salary-calls";
import { getDownlines, getTeamBets } from "../../src/protocol/agents/team-calls";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { confirmReceipt } from "../../src/protocol/cashier/withdrawal-calls";
import * as messages from "../../src/protocol/community/message-calls";
import { getDepositRecord } from "../../src/protocol/records/calls";
import { claimReward, getRewards } from "../../src/protocol/rewards/calls";
import { startScenario } from "../../src/replay/testing/testing";
import { DAY_MS } from "../support/agents";
import { deposit, message } from "../support/client";

async function opened(scenario) {
  const client = await startScenario(scenario);
  const call = (declared, input = {}) => firstValueFrom(client.runtime.command(declared, input));
  return { ...client, call };
}

it("keeps the inbox level with its badge, whoever reads", async () => {
  const { call, emit, state } = await opened({ badges: { messages: 1 } });
  const inbox = async () =>
    (await call(messages.getMessages)).content.map(
      ({ title, read }) => `${title}${read ? "" : " *"}`,
    );
  await emit(message("A"), message("B"));
  expect(await inbox()).toEqual(["B *", "A *", "Earlier message 1 *"]);

  await call(messages.readMessages, { ids: ["mock-2"] });
  await emit({ type: "badges.changed", data: { badges: { messages: 1 } } });
  expect(await inbox()).toEqual(["B", "A *", "Earlier message 1"]);
  await call(messages.deleteMessages);
  expect([await inbox(), state().badges.messages]).toEqual([["A *"], 1]);
});

it("pays a reward that the page claims, once", async () => {
  const { call, emit, advance, state } = await opened();
  await emit({ type: "reward.updated", data: { id: "r1", amount: 25_00 } });
  expect((await call(getRewards)).waiting).toMatchObject([{ id: "r1", amount: 25_00 }]);
  await call(claimReward, { id: "r1" });
  await expect(call(claimReward, { id: "r1" })).rejects.toMatchObject({ status: 404 });
  await advance(200);
  expect(state()).toMatchObject({ wallet: { balance: 25_00 }, badges: { rewards: 0 } });
});

it("settles the page's own order with the event for its amount, and takes a receipt", async () => {
  const { call, emit } = await opened();
  const { id } = await call(createDeposit, { amount: 200_00, channel: "sandbox" });
  await emit(deposit(1), deposit(200_00), {
    type: "withdrawal.updated",
    data: { id: "w", amount: 5, status: "paid" },
  });
  expect((await call(getDepositRecord)).content).toMatchObject([
    { amount: 1 },
    { id, status: "credited" },
  ]);
  expect(await call(confirmReceipt, { id: "w" })).toEqual({ id: "w", status: "received" });
});

it("holds the contract and counts every payment at the end of an hour of salary", async () => {
  const { call, play, advance, state } = await opened("test/scenarios/salary-hour.jsonl");
  await play();
  expect(state().team.salary).toMatchObject({ paidToday: 1200_00, last: { amount: 100_00 } });
  expect((await call(getStatements)).totals).toMatchObject({ realtime: 1200_00, hourly: 240_00 });
  expect(state().team).toMatchObject({ size: 1, today: { validBet: 120_000_00 } });
  expect((await call(getTeamBets)).totals.stake).toBe(120_000_00);
  await advance(310_000);
  expect(state().team.salary.periodStart).toBe("2026-01-01T01:05:00.000Z");
});

it("lists the team that the topic has told of", async () => {
  const { call, play } = await opened("test/scenarios/salary-live.jsonl");
  await play();
  expect((await call(getDownlines)).totals).toMatchObject({
    members: 12,
    online: 3,
    validBet: 10_000_00,
  });
  expect((await call(getTeamBets)).content).toMatchObject([{ name: "dina" }, { name: "carlo" }]);
  expect((await call(getStatements)).content).toMatchObject([
    { activeMembers: 2, validBet: 10_000_00 },
  ]);
});

it("answers an agent's everyday questions from the team's bets and the pay", async () => {
  const { call, play, emit, advance } = await opened("test/scenarios/salary-live.jsonl");
  await play();
  const { amount: paid } = (await call(getStatements)).totals;
  const earnings = await call(insights.getEarnings);
  expect(earnings.totals.earned).toBe(paid);
  expect(earnings.content.map(({ name }) => name).sort()).toEqual(["carlo", "dina"]);
  await call(addCampaign, { name: "Flyer" });
  expect((await call(getCampaigns)).content).toMatchObject([
    { isDefault: true, validBet: 10_000_00, earned: paid },
    { name: "Flyer", earned: 0 },
  ]);

  vi.setSystemTime(Date.now() + DAY_MS);
  await advance(1_000);
  await emit({ type: "salary.settled", data: { kind: "realtime", amount: 7_00 } });
  const [steps, causes] = [insights.getSalarySteps, insights.getSalaryCauses];
  const difference = 7_00 - paid;
  expect((await call(steps, { preset: "today" })).totals).toMatchObject({
    before: paid,
    difference,
  });
  expect((await call(causes, { preset: "today" })).totals).toMatchObject({ volume: difference });
  expect((await call(insights.getQuietPlayers, { days: 1 })).totals).toEqual({
    members: 2,
    usualBet: 10_000_00,
  });
});

it("cuts a scripted list into pages, unless it has its own", async () => {
  const { call, server } = await opened();
  const content = Array.from({ length: 5 }, (_, amount) => ({ amount }));
  server.reply({ path: getDepositRecord.path, value: { content } });
  server.reply({ path: getDepositRecord.path, value: { content, totalPages: 9 } });
  const second = () => call(getDepositRecord, { pageNo: 2, pageSize: 2 });
  expect(await second()).toMatchObject({
    content: content.slice(2, 4),
    totalPages: 3,
    totalRows: 5,
  });
  expect(await second()).toMatchObject({ content, totalPages: 9 });
});
