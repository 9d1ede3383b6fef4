import { randomInt, randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { newMobile, newName, prove, registered } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { BANK, customer, DAY_MS, PAYMENT_PASSWORD } from "../support/cashier";
import { enterLottery } from "../support/lottery";
import { withServer } from "../support/server";

const server = withServer();

let born = 0;
const newBirthday = () => new Date(++born * DAY_MS).toISOString().slice(0, 10);
const newNumber = () => `0917${randomInt(1_000_000, 9_999_999)}`;

const exclude = (member, days = 180) =>
  server.must(member.call("POST", "/wps/v2/exclusions", { days }));
const isHeld = async (member) => (await member.get("/wps/v2/protection")).underReview;
const deposit = ({ token }) =>
  server.send("POST", "/wps/v2/deposits", {
    token,
    key: randomUUID(),
    body: { amount: 100_00, channel: "sandbox" },
  });
const addAccount = (member, fields) =>
  server.must(member.call("POST", "/wps/v2/payout-accounts", { ...BANK, ...fields }));
const setProfile = (member, body) =>
  server.must(member.call("PUT", "/wps/v2/member/profile", body));
const bare = (fields) => server.member({ paymentPassword: PAYMENT_PASSWORD, ...fields });
const sendDown = (agent, { id }) =>
  agent.call("POST", "/wps/v2/transfers/downline", {
    downlineId: id,
    amount: 10_00,
    paymentPassword: PAYMENT_PASSWORD,
  });

async function matchOf({ id }, status = "waiting") {
  const path = `/ops/exclusion-matches?pageSize=100&status=${status}`;
  return (await server.must(server.ops("GET", path))).content.find(
    ({ member }) => member.id === id,
  );
}
const decide = ({ member, excluded, grounds }, finding) =>
  server.ops("POST", `/ops/exclusion-matches/${member.id}`, {
    excludedId: excluded.id,
    grounds,
    finding,
    reason: "Saw both passports",
  });

/** Two accounts with one payout account. The second is the older, and nobody is excluded yet. */
async function pair(fields) {
  const number = newNumber();
  const second = await bare({ balance: 500_00, ...fields });
  const first = await bare();
  const account = await addAccount(second, { number });
  await addAccount(first, { number });
  return { first, second, account };
}

it("stops an older second account from depositing, receiving and playing, but not from withdrawing", async () => {
  const agent = await bare({ type: 1, balance: 100_00 });
  const { first, second, account } = await pair({ uplineId: agent.id });
  const { vendor } = await second.play();
  const { list } = await second.get("/wps/relay/GLS2_roomList");
  const lottery = await enterLottery(server, second, list[0].gameCode);
  await server.must(vendor("bet", "begun", { amount: 10_00 }));
  const order = await second.order(100_00);
  await exclude(first);

  const refusals = [
    await deposit(second),
    await vendor("bet", "next", { amount: 1_00 }),
    await lottery.buy(),
    await second.call("POST", "/wps/v2/rebate", {}),
  ];
  expect(refusals.map(({ errorCode }) => errorCode)).toEqual(Array(4).fill("under_review"));
  expect(JSON.stringify([refusals, await second.get("/wps/v2/protection")])).not.toMatch(
    new RegExp(`${first.id}|${first.username}|excluded|selfExclusion`),
  );
  expect((await sendDown(agent, second)).errorCode).toBe("recipient_unavailable");
  await server.must(server.pay(order));
  const credit = await server.ops("POST", `/ops/deposits/${order.id}/approve`, { amount: 100_00 });
  expect(credit.errorCode).toBe("under_review");

  await server.must(vendor("win", "begun", { amount: 10_00 }));
  const withdrawal = {
    amount: 500_00,
    payoutAccountId: account.id,
    paymentPassword: PAYMENT_PASSWORD,
  };
  await server.must(second.call("POST", "/wps/v2/withdrawals", withdrawal));
  expect(await second.balance()).toBe(0);
});

describe("a name with the same birthday", () => {
  it.each([
    ["Juan Dela Cruz", "JUAN  DELACRUZ", true],
    ["Juan Dela Cruz", "Dela Cruz, Juan", true],
    ["Juan Dela Cruz", "Mr. Juan P. Dela-Cruz Jr.", true],
    ["José Peña", "jose pena", true],
    ["Ana Cruz", "Ａｎａ Ｃｒｕｚ", true],
    ["Ana Cruz", "\u0410n\u0430 \u0421ruz", true],
    ["Ana Cruz", "Anna Kruz", true],
    ["Jon O'Neil", "Jhon ONeil", true],
    ["สมชาย ใจดี", "นายสมชายใจดี", true],
    ["น้อย มีสุข", "นอย มีสุข", true],
    ["Juan Dela Cruz", "Pedro Dela Cruz", false],
    ["Ana Cruz", "Ana Reyes", false],
    ["สมชาย ใจดี", "สมศรี ใจดี", false],
  ])("%s and %s: %s", async (name, other, isSame) => {
    const birthday = newBirthday();
    await exclude(await registered(server, { birthday, payeeName: name }));
    expect(await isHeld(await registered(server, { birthday, payeeName: other }))).toBe(isSame);
  });

  it("takes both, and counts a name that is given later", async () => {
    const [birthday, payeeName] = [newBirthday(), "Luz Santos"];
    await exclude(await registered(server, { birthday, payeeName }));
    const namesake = await registered(server, { birthday: newBirthday(), payeeName });
    const nameless = await registered(server, { birthday });
    expect([await isHeld(namesake), await isHeld(nameless)]).toEqual([false, false]);
    await setProfile(nameless, { payeeName });
    expect((await deposit(nameless)).errorCode).toBe("under_review");
  });
});

it("knows a payout account that was removed, or is written another way", async () => {
  const [first, second, number] = [await bare(), await bare(), newNumber()];
  const { id } = await addAccount(first, { number });
  await server.must(first.call("DELETE", `/wps/v2/payout-accounts/${id}`));
  await exclude(first);
  expect(await isHeld(second)).toBe(false);

  const other = { kind: "ewallet", provider: "Other", payeeName: "Ben Reyes" };
  const added = await addAccount(second, { ...other, number: `+63 ${number.slice(1)}` });
  await server.must(second.call("DELETE", `/wps/v2/payout-accounts/${added.id}`));
  expect((await matchOf(second)).grounds).toEqual(["payoutAccount"]);
});

it.each([
  ["P1234-567a", "p1234567A", true],
  ["0044-5566-77", "44556677", true],
  ["none", "NONE", false],
  ["0000", "0000", false],
])(
  "compares the ID numbers %s and %s, also once they are changed: %s",
  async (one, other, isSame) => {
    const [first, second] = [await bare(), await bare()];
    for (const [member, idNumber] of [
      [first, one],
      [second, other],
    ]) {
      await setProfile(member, { profile: { idNumber } });
      await setProfile(member, { profile: { idNumber: newNumber() } });
    }
    await exclude(first);
    expect(await isHeld(second)).toBe(isSame);
  },
);

it("counts a contact once it is proved, after the excluded member has let it go", async () => {
  const [first, mobileNum] = [await registered(server), newMobile()];
  await server.must(prove(server, first, "mobile", mobileNum));
  await server.must(prove(server, first, "email", "ana.cruz@gmail.com"));
  await exclude(first);
  await server.query("delete from tallies");
  await server.must(prove(server, first, "mobile", newMobile()));

  const second = await registered(server, { mobileNum });
  expect(await isHeld(second)).toBe(false);
  await server.must(prove(server, second, "mobile", mobileNum));
  await server.must(prove(server, second, "email", "anacruz+again@gmail.com"));
  expect((await matchOf(second)).grounds).toEqual(["email", "mobile"]);
});

it("holds what an excluded agent creates or funds, also by way of a second account", async () => {
  const number = newNumber();
  const [agent, twin] = [
    await bare({ type: 1, balance: 100_00 }),
    await bare({ type: 1, balance: 100_00 }),
  ];
  for (const member of [agent, twin]) await addAccount(member, { number });
  const [earlier, funded] = [
    await bare({ uplineId: agent.id }),
    await bare({ uplineId: agent.id }),
  ];
  const indirect = await bare({ uplineId: twin.id });
  await server.must(sendDown(agent, earlier));
  await exclude(agent);

  const body = { username: newName(), password: PASSWORD };
  const created = await server.must(agent.call("POST", "/wps/v2/team/members", body));
  expect((await sendDown(agent, created)).errorCode).toBe("recipient_unavailable");
  await server.must(sendDown(agent, funded));
  await server.must(sendDown(twin, indirect));

  const found = await Promise.all([earlier, created, funded, indirect].map((one) => matchOf(one)));
  expect(found.map((match) => match?.grounds)).toEqual([
    undefined,
    ["created"],
    ["funded"],
    ["funded"],
  ]);
  expect(found[3].excluded.id).toBe(agent.id);
  const { vendor } = await funded.play();
  expect((await vendor("bet", "one", { amount: 1_00 })).errorCode).toBe("under_review");
});

it("lets an operator find it to be someone else, in the log, until the two share something new", async () => {
  const { first, second } = await pair();
  const waiting = async () => (await server.must(server.ops("GET", "/ops/queues"))).matches;
  const before = await waiting();
  await exclude(first);
  const match = await matchOf(second);
  expect([match.excluded.username, await waiting()]).toEqual([first.username, before + 1]);

  await server.must(decide(match, "same"));
  expect([await isHeld(second), await waiting()]).toEqual([true, before]);
  await server.must(decide(await matchOf(second, "same"), "different"));
  await (await second.play()).round(1_00, 0);
  const [logged] = await server.query(
    "select input from operator_actions where call like '%exclusion-matches%' order by id desc limit 1",
  );
  expect(logged.input).toMatchObject({
    id: second.id,
    finding: "different",
    reason: "Saw both passports",
  });

  for (const member of [first, second])
    await setProfile(member, { profile: { idNumber: "X-991" } });
  expect([(await decide(match, "different")).errorCode, await isHeld(second)]).toEqual([
    "match_changed",
    true,
  ]);
  const ownExclusion = { ...match, member: match.excluded, excluded: match.member };
  expect((await decide(ownExclusion, "different")).errorCode).toBe("match_not_found");
});

it("ends with the exclusion", async () => {
  const { first, second } = await pair();
  await exclude(first, 1);
  const stranger = await customer(server);
  expect([await isHeld(second), await isHeld(stranger)]).toEqual([true, false]);
  await server.advance(DAY_MS);
  expect((await deposit(second)).success).toBe(true);
});
