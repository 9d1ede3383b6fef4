import { randomUUID } from "node:crypto";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { maskName } from "../../src/server/modules/identity/members/public-name";
import { agentsOf, DAY_MS, flat } from "../support/agents";
import { withServer } from "../support/server";

const server = withServer();
const { agent, player, offer, sign, answer, stake, nextPeriod } = agentsOf(server);
const tier = (minValidBet, ratePpm, minActiveMembers = 0) => ({
  minValidBet,
  minActiveMembers,
  ratePpm,
});
const own = async (member) => (await member.get("/wps/v2/contracts")).content;
const statuses = async (member) => (await own(member)).map(({ status }) => status);
const funds = (member) => member.get("/wps/member/info/funds/consolidated");

let top;
beforeAll(async () => {
  top = await agent();
  await sign(null, top, "daily", [tier(0, 5_000), tier(1_000_00, 10_000, 2)], { singleBet: 50_00 });
});

it("lists a terminated contract's kind while it earns, and tells the upline whose it was", async () => {
  const sub = await agent(top);
  const kinds = async () => (await sub.get("/wps/v2/salary/kinds")).kinds;
  await sign(top, sub, "daily", [tier(0, 1_000)], { singleBet: 50_00 });
  await server.advance(DAY_MS);
  await server.must(server.ops("POST", `/ops/contracts/${(await own(sub))[0].id}/end`, {}));
  expect(await kinds()).toEqual(["daily"]);
  expect((await top.events()).at(-1).data).toMatchObject({
    status: "terminated",
    name: sub.username,
  });
  await server.advance(DAY_MS);
  expect(await kinds()).toEqual([]);
});

it("refuses each bad offer with its own code, and changes nothing", async () => {
  const [sub, stranger] = [await agent(top), await agent()];
  const grandchild = await player(sub);
  const refusals = [
    ["tiers_overlap", top, sub, "daily", [tier(5, 1), tier(5, 2)]],
    ["tiers_unordered", top, sub, "daily", [tier(5, 1), tier(4, 2)]],
    ["tiers_unordered", top, sub, "daily", [tier(5, 1, 3), tier(6, 2, 2)]],
    ["rate_above_own", top, sub, "daily", flat(5_001)],
    ["rate_above_own", top, sub, "daily", [tier(1_000_00, 10_000, 1)]],
    ["rate_above_own", top, sub, "daily", [{ profitRatePpm: 1, lossRatePpm: 5_001 }]],
    ["terms_inherited", top, sub, "daily", flat(1), { singleBet: 60_00 }],
    ["contract_not_held", top, sub, "hourly", flat(1)],
    ["not_your_downline", top, stranger, "daily", flat(1)],
    ["not_your_downline", top, grandchild, "daily", flat(1)],
    ["not_your_downline", top, top, "daily", flat(1)],
    ["not_your_downline", top, { id: randomUUID() }, "daily", flat(1)],
    ["not_your_downline", top, {}, "daily", flat(1), { downlineIds: [sub.id, "nobody"] }],
    ["invalid_request", top, sub, "daily", []],
    ["invalid_request", top, sub, "daily", [{ ratePpm: 1, lossRatePpm: 1 }]],
    ["invalid_request", null, stranger, "dividend", flat(1), { period: "hourly" }],
    ["rate_above_cap", null, stranger, "realtime", flat(20_001)],
    ["rate_above_cap", null, stranger, "dividend", flat(500_001)],
    ["not_top_agent", null, sub, "daily", flat(1)],
  ];
  const codes = [];
  for (const [, ...asked] of refusals) codes.push((await offer(...asked)).errorCode);
  expect(codes).toEqual(refusals.map(([code]) => code));
  expect([await own(sub), await own(stranger), await sub.events()]).toEqual([[], [], []]);
});

it("sends one offer to several, who each answer once", async () => {
  const [sub, member] = [await agent(top), await player(top, { balance: 0 })];
  const downlineIds = [sub.id, member.id];
  const { ids } = await server.must(offer(top, {}, "daily", flat(4_000), { downlineIds }));
  expect((await offer(top, sub, "daily", flat(1))).errorCode).toBe("offer_open");
  expect(await funds(sub)).toMatchObject({ dailysalreqtype: ids[0], divtypereq: null });
  expect(await member.events()).toMatchObject([
    { type: "contract.requested", data: { id: ids[1], badges: { contracts: 1 } } },
  ]);

  expect((await answer(top, "daily", ids[0], "accept")).errorCode).toBe("contract_not_found");
  expect((await answer(sub, "hourly", ids[0], "accept")).errorCode).toBe("contract_not_found");
  const both = await Promise.all([1, 2].map(() => answer(sub, "daily", ids[0], "reject")));
  expect(both.map(({ errorCode }) => errorCode).sort()).toEqual(["offer_answered", undefined]);
  await server.must(answer(member, "daily", ids[1], "accept"));

  expect(await own(member)).toMatchObject([
    { status: "accepted", singleBet: 50_00, upline: maskName(top.username) },
  ]);
  expect((await member.snapshot()).badges.contracts).toBe(0);
  expect((await top.events()).at(-1).data).toMatchObject({ status: "accepted", role: "upline" });
});

it("lets an offer be withdrawn, or lapse after seven days", async () => {
  const sub = await agent(top);
  const first = await server.must(offer(top, sub, "daily", flat(1)));
  expect((await sub.call("POST", `/wps/v2/contracts/${first.id}/withdraw`, {})).status).toBe(404);
  await server.must(top.call("POST", `/wps/v2/contracts/${first.id}/withdraw`, {}));
  expect((await answer(sub, "daily", first.id, "accept")).errorCode).toBe("offer_withdrawn");

  const second = await server.must(offer(top, sub, "daily", flat(1)));
  await server.advance(7 * DAY_MS);
  expect((await answer(sub, "daily", second.id, "accept")).errorCode).toBe("offer_expired");
  expect(await statuses(sub)).toEqual(["expired", "withdrawn"]);
});

it("asks before a lower rate ends the contracts that it no longer covers", async () => {
  const sub = await agent(top);
  const [dear, cheap, asked] = [await agent(sub), await agent(sub), await agent(sub)];
  const deep = await agent(dear);
  await sign(top, sub, "daily", flat(5_000));
  await sign(sub, dear, "daily", flat(4_000));
  await sign(sub, cheap, "daily", flat(2_000));
  await sign(dear, deep, "daily", flat(1_000));
  await offer(sub, asked, "daily", flat(4_000));

  const { id } = await server.must(offer(top, sub, "daily", flat(3_000)));
  expect(await answer(sub, "daily", id, "accept")).toMatchObject({
    status: 409,
    value: { downlines: [{ id: dear.id, name: dear.username }] },
  });
  expect(await statuses(sub)).toEqual(["pending", "accepted"]);

  await server.must(answer(sub, "daily", id, "accept", { terminateDownlines: true }));
  expect(await Promise.all([sub, dear, deep, cheap, asked].map(statuses))).toEqual([
    ["accepted", "replaced"],
    ["terminated"],
    ["terminated"],
    ["accepted"],
    ["withdrawn"],
  ]);
  const [next, before] = await own(sub);
  expect(next.startsAt).toBe(before.endsAt);

  await server.must(answer(top, "daily", id, "terminate"));
  expect(await statuses(cheap)).toEqual(["terminated"]);
  expect((await answer(sub, "daily", id, "terminate")).errorCode).toBe("contract_not_running");
});

it("starts a dividend of another length only when the old one has finished", async () => {
  const holder = await agent();
  await sign(null, holder, "dividend", flat(1), { period: "monthly" });
  await server.advance(32 * DAY_MS);
  const id = await sign(null, holder, "dividend", flat(1), { period: "daily" });
  const [daily, monthly] = await own(holder);
  expect(daily.startsAt).toBe(monthly.endsAt);
  expect((await server.ops("POST", `/ops/contracts/${id}/end`, {})).value.status).toBe(
    "terminated",
  );
});

it("gives the figures of a downline's last period, to preview an offer on", async () => {
  const upline = await agent();
  const sub = await agent(upline);
  await sign(null, upline, "realtime", flat(9_000), { singleBet: 50_00 });
  await nextPeriod();
  await stake(await player(sub), 80_00, 90_00);
  await nextPeriod();
  const path = `/wps/v2/team/last-period?kind=realtime&downlineIds=`;
  expect((await upline.get(path + sub.id)).teams).toMatchObject([
    { validBet: 50_00, wonBet: 50_00, activeMembers: 1 },
  ]);
  expect((await upline.call("GET", path + top.id)).errorCode).toBe("not_your_downline");
});

it("refuses offers, answers and their poll while the agent policy is off", async () => {
  const sub = await agent(top);
  const { id } = await server.must(offer(top, sub, "daily", flat(1)));
  await server.settings({ whitelabel: { AGENTPOLICY3: false } });
  onTestFinished(() => server.settings({ whitelabel: { AGENTPOLICY3: true } }));
  const replies = [
    await answer(sub, "daily", id, "accept"),
    await offer(top, sub, "daily", flat(1)),
    await sub.call("GET", "/wps/member/info/funds/consolidated"),
  ];
  expect(replies.map(({ errorCode }) => errorCode)).toEqual(Array(3).fill("feature_off"));
});
