import { describe, expect, it } from "vitest";
import { logout } from "../../src/protocol/accounts/member-calls";
import { operatorLogout } from "../../src/protocol/office/operator-calls";
import { registered } from "../support/accounts";
import { SECRETS } from "../support/api";
import { customer, decide } from "../support/cashier";
import { enterLottery } from "../support/lottery";
import { operator } from "../support/operators";
import { cash, earner, promote } from "../support/rewards";
import { listen, withServer } from "../support/server";

const server = withServer();

async function connect(auth) {
  const client = listen(server, auth);
  await client.first("events");
  const subjects = () => client.all("stale").flatMap(({ subjects }) => subjects);
  return {
    ...client,
    subjects,
    /** Does something, and waits for a further hint about the subject. */
    async hears(subject, act) {
      const count = () => subjects().filter((heard) => heard === subject).length;
      const before = count();
      const result = await act();
      await expect.poll(count, { timeout: 5_000 }).toBeGreaterThan(before);
      return result;
    },
  };
}
const asMember = ({ token }) => connect({ token });

describe("a member's socket", () => {
  it("hears of a lost round, which logs nothing and is told to nobody else", async () => {
    await server.stopCounting();
    const [member, other] = [await server.member({ balance: 9_00 }), await server.member()];
    const [own, others] = [await asMember(member), await asMember(other)];
    const { vendor } = await member.play();
    const open = () => member.get("/wps/v2/rounds/open?nodeId=1001");

    await server.must(vendor("bet", "round", { amount: 2_00 }));
    expect(await open()).toEqual({ rounds: 1, stake: 2_00 });
    expect(await other.get("/wps/v2/rounds/open?nodeId=1001")).toEqual({ rounds: 0, stake: 0 });
    const { seq } = await member.snapshot();
    await own.hears("play", () => vendor("win", "round", { amount: 0 }));
    expect(await open()).toEqual({ rounds: 0, stake: 0 });
    expect(await member.events(seq)).toEqual([]);
    expect(others.subjects()).toEqual([]);
  });

  it("hears of a deposit that was ordered, and of a login that begins or ends elsewhere", async () => {
    const member = await server.member();
    const client = await asMember(member);
    await client.hears("deposits", () => member.order(100_00));
    const token = await client.hears("logins", () => server.login(member.username));
    await client.hears("logins", () =>
      server.send(logout.method, logout.path, { token, body: {} }),
    );
  });

  it("hears of an indirect downline's withdrawal, which changes no topic", async () => {
    const top = await server.member({ type: 1 });
    const middle = await server.member({ type: 1, uplineId: top.id });
    const player = await customer(server, { uplineId: middle.id, balance: 100_00 });
    await (await asMember(top)).hears("team", () => server.must(player.withdraw(100_00)));
  });

  it("hears of an invited friend's play, and gets the reward without waiting for the job's turn", async () => {
    await promote(server, { kind: "referral", prize: cash(5_00), validBet: 2_00, maxInvites: 1 });
    const inviter = await earner(server);
    const { id, token } = await registered(server, {
      referralCode: (await inviter.info()).referralCode,
    });
    await server.ops("POST", "/ops/adjustments", { memberId: id, amount: 2_00, reason: "Test" });
    const launch = { token, body: { nodeId: "1001" } };
    const { gameToken } = await server.must(server.send("POST", "/wps/game/launchGame", launch));

    await (
      await asMember(inviter)
    ).hears("referrals", async () => {
      for (const action of ["bet", "win"]) {
        const body = { gameToken, roundId: id, transactionId: action + id, amount: 2_00 };
        await server.must(server.hook(`vendors/sandbox/${action}`, body));
      }
    });
    await expect.poll(() => inviter.waiting("referral"), { timeout: 3_000 }).toHaveLength(1);
  });

  it("gets an event for a winning lottery ticket, and everyone hears of the draw and the clock", async () => {
    const member = await server.member({ balance: 10_00 });
    const { list } = await member.get("/wps/relay/GLS2_roomList?gameType=ELOTT");
    const lottery = await enterLottery(server, member, list[0].gameCode);
    await lottery.buyEveryDigit();
    const visitor = await connect({});
    await visitor.hears("draws", () => visitor.hears("clock", lottery.toDraw));

    const wins = (await member.events()).filter(({ type }) => type === "lottery.won");
    expect(wins).toMatchObject([{ data: { amount: 9_50, gameName: list[0].gameName } }]);
  });
});

describe("an operator's socket", () => {
  it("hears of the queues and of other operators' work, which no member or visitor does", async () => {
    const member = await customer(server, { balance: 100_00 });
    const outsiders = [await asMember(member), await connect({})];
    const office = await connect({ operator: SECRETS.OPERATOR_KEY });

    const request = await office.hears("queues", () => server.must(member.withdraw(100_00)));
    await office.hears("office", () => decide(server, request, "approve"));
    expect(outsiders.flatMap(({ subjects }) => subjects())).toEqual([]);
  });

  it("hears of a member's play only once their page has been opened", async () => {
    const member = await server.member({ balance: 9_00 });
    const { round } = await member.play();
    const office = await connect({ operator: SECRETS.OPERATOR_KEY });
    await (await asMember(member)).hears("play", () => round(1_00, 0));
    expect(office.subjects()).not.toContain("inspected");

    await server.must(server.ops("GET", `/ops/members/${member.id}`));
    await office.hears("inspected", () => round(1_00, 0));
  });

  it("needs an operator's login, and is closed when that ends", async () => {
    const { token } = await server.member();
    for (const given of [token, "", "wrong", 7])
      expect(await listen(server, { operator: given }).first("refused")).toBe("unauthorized");

    const ana = await operator(server, "ana");
    expect(await listen(server, { token: ana.token }).first("refused")).toBe("unauthorized");
    const office = await connect({ operator: ana.token });
    await server.must(ana.call(operatorLogout.method, operatorLogout.path, {}));
    await server.hub.sweep();
    expect(await office.first("revoked")).toEqual({ reason: "login_ended" });
  });
});
