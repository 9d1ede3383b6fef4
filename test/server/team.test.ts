import { parse } from "csv-parse/sync";
import { beforeAll, expect, it } from "vitest";
import { agentsOf, DAY_MS } from "../support/agents";
import { PASSWORD } from "../support/api";
import { listen, withServer } from "../support/server";

const server = withServer();
const { agent, player, stake, nextPeriod } = agentsOf(server);
const names = ({ content }) => content.map(({ name }) => name);
const PHONE = "639171234567";
const MASKED = "63•••4567";

let top, sub, direct, deep, stranger;
beforeAll(async () => {
  await server.settings({ timeZone: "UTC" });
  top = await agent(undefined, { balance: 500_00, paymentPassword: "246810" });
  sub = await agent(top, { username: "subagent" });
  direct = await player(top, { username: "direct", paymentPassword: "246810" });
  deep = await player(sub, { paymentPassword: "246810" });
  stranger = await player(await agent());
  await server.query(`update members set username = '${PHONE}', mobile = '+${PHONE}'
    where id = '${deep.id}'`);

  await server.advance(10 * DAY_MS);
  await nextPeriod(DAY_MS);
  await stake(direct, 100_00, 250_00);
  await stake(deep, 400_00);
  await stake(stranger, 900_00);
  await server.pay(await deep.order(300_00));
  await deep.call("POST", "/wps/v2/transfers/upline", { amount: 1_00, paymentPassword: "246810" });
});

it("sums the day for the whole team, and for each branch of the tree", async () => {
  expect(await top.get("/wps/v2/team/live")).toMatchObject({
    size: 3,
    today: { deposits: 300_00, validBet: 500_00, profit: -250_00, activeMembers: 2 },
    activity: [{ kind: "deposit" }, { kind: "bet", amount: 400_00 }, { payout: 250_00 }],
  });
  expect(await top.get("/wps/v2/team/tree")).toMatchObject({
    total: 2,
    content: [
      { name: "subagent", role: "agent", directs: 1, deposits: 300_00, profit: -400_00 },
      { name: "direct", role: "member", teamSize: 0, validBet: 100_00, profit: 150_00 },
    ],
  });
  expect(names(await top.get(`/wps/v2/team/tree?parentId=${sub.id}`))).toEqual([MASKED]);
  expect(names(await top.get("/wps/v2/team/tree?search=4567"))).toEqual([MASKED]);
  expect((await top.get("/wps/v2/team/days")).content).toMatchObject([
    { validBet: 500_00, deposits: 300_00, activeMembers: 2 },
  ]);
});

it("drills down level by level, and exports a level", async () => {
  expect(await top.get("/wps/v2/team/branches")).toMatchObject({
    content: [{ name: "subagent" }, { name: "direct" }],
    totals: { validBet: 500_00 },
  });
  expect(names(await top.get(`/wps/v2/team/branches?parentId=${sub.id}`))).toEqual([MASKED]);
  expect(names(await top.get(`/wps/v2/team/bets?branchId=${sub.id}`))).toEqual([MASKED]);
  expect(names(await top.get("/wps/v2/team/transactions?type=deposit"))).toEqual([MASKED]);

  const file = await fetch(`${server.url}/wps/v2/team/branches?format=csv`, {
    headers: { authorization: `Bearer ${top.token}` },
  });
  const rows = parse(await file.text(), { bom: true }).slice(1);
  expect(rows.map((row) => [row[0], row.at(-1)])).toEqual([
    ["subagent", "-400.00"],
    ["direct", "150.00"],
  ]);
});

it("filters and sorts the flat list", async () => {
  const list = async (query) => names(await top.get(`/wps/v2/team/members?${query}`));
  expect(await list("sort=validBet")).toEqual([MASKED, "direct", "subagent"]);
  expect(await list("inactiveDays=7")).toEqual(["subagent"]);
  expect(await list("level=indirect")).toEqual([MASKED]);
  expect([await list("contract=held"), (await list("contract=none")).length]).toEqual([[], 3]);
});

it("shows an upline no phone number, and nobody outside their team", async () => {
  const paths = ["live", "tree", "members", "branches", "bets", "transactions"];
  const seen = JSON.stringify([
    await Promise.all(paths.map((path) => sub.get(`/wps/v2/team/${path}`))),
    await sub.get("/wps/v2/records/transactions"),
    await sub.get(`/wps/v2/team/branches?parentId=${top.id}`),
    await sub.get(`/wps/v2/team/bets?branchId=${top.id}`),
    await sub.get(`/wps/v2/team/transactions?branchId=${stranger.id}`),
  ]);
  expect(seen).toContain(MASKED);
  expect(
    [PHONE, direct.id, '"name":"direct"', stranger.username].filter((text) => seen.includes(text)),
  ).toEqual([]);
  expect((await sub.get("/wps/v2/team/members?search=9171")).totalRows).toBe(0);
  expect((await sub.call("GET", `/wps/v2/team/tree?parentId=${top.id}`)).status).toBe(404);
  expect((await direct.call("GET", "/wps/v2/team/tree")).status).toBe(403);
});

it("shows as online someone whose page polls, until they log out", async () => {
  const upline = await agent();
  const member = await player(upline);
  const online = async () => (await upline.get("/wps/v2/team/live")).online;
  await server.query(`update logins set active_at = now() - interval '5 minutes'
    where member_id = '${member.id}'`);
  expect(await online()).toBe(0);
  await member.get("/wps/member/info/funds/consolidated");
  expect(await online()).toBe(1);
  await member.call("DELETE", "/wps/session/logout");
  expect(await online()).toBe(0);
});

it("transfers once to a downline, and never to anyone else", async () => {
  const send = ({ id }, key) =>
    top.call(
      "POST",
      "/wps/v2/transfers/downline",
      { downlineId: id, amount: 120_00, paymentPassword: "246810" },
      key,
    );
  expect((await send(stranger)).errorCode).toBe("downline_not_found");
  await send(deep, "once");
  expect((await send(deep, "once")).value).toMatchObject({ name: MASKED });
  expect(await top.balance()).toBe(380_00);
});

it("registers a downline, who must first choose their own password", async () => {
  const upline = await agent();
  const register = (username, password = PASSWORD) =>
    upline.call("POST", "/wps/v2/team/members", { username, password, role: "agent" });
  expect((await register("recruit", "short")).errorCode).toBe("invalid_request");
  await server.must(register("recruit"));
  expect((await register("Recruit")).errorCode).toBe("username_taken");

  const token = await server.login("recruit");
  const { value } = await server.send("GET", "/wps/member/info", { token });
  expect(value).toMatchObject({ role: "agent", owes: "password" });
});

it("promotes a direct member, whose open socket is told and connects afresh", async () => {
  const upline = await agent();
  const member = await player(upline, { balance: 0 });
  const promote = (by) => by.call("POST", `/wps/v2/team/members/${member.id}/promote`, {});
  const { socket, first } = listen(server, { token: member.token });
  await first("events");

  expect((await promote(top)).errorCode).toBe("not_your_downline");
  await server.must(promote(upline));
  expect((await promote(upline)).errorCode).toBe("already_agent");
  expect(await member.events()).toMatchObject([{ type: "role.changed" }]);
  await expect.poll(() => socket.connected).toBe(false);
});

it("takes an affiliate application, which the operator rejects or approves", async () => {
  const member = await server.member();
  const apply = () => member.call("POST", "/wps/v2/agent/application", { plan: "A stream" });
  const decide = (id, decision) =>
    server.ops("POST", `/ops/agent-applications/${id}/${decision}`, { reason: "Say more" });

  const { id } = await server.must(apply());
  expect((await apply()).errorCode).toBe("application_open");
  expect((await server.ops("GET", "/ops/agent-applications")).value.content).toMatchObject([
    { id },
  ]);
  await decide(id, "reject");
  expect((await decide(id, "approve")).status).toBe(404);
  expect((await member.get("/wps/v2/agent/application")).application.reason).toBe("Say more");

  await decide((await server.must(apply())).id, "approve");
  expect(await member.get("/wps/member/info")).toMatchObject({ role: "agent", type: 1 });
});
