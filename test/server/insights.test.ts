import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agentsOf, DAY_MS, flat, MINUTE_MS, PERIOD_MS } from "../support/agents";
import { PASSWORD } from "../support/api";
import { listen, range, withServer } from "../support/server";

const server = withServer();
const { agent, player, sign, stake, nextPeriod } = agentsOf(server);
const HOUR_MS = 60 * MINUTE_MS;

const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const pick = ({ content }, ...fields) => content.map((row) => fields.map((name) => row[name]));
async function csvOf({ token }, path) {
  const file = await fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } });
  return parse(await file.text(), { bom: true }).slice(1);
}
async function nextMidnight() {
  await server.settings({ timeZone: "UTC" });
  return Date.parse((await nextPeriod(DAY_MS)).now);
}
async function moveTo(atMs) {
  await server.advance(atMs - server.context.clock.now().getTime());
}

describe("earnings", () => {
  it("open down the tree, add up to the pay, and stay within the team", async () => {
    const top = await agent();
    const sub = await agent(top, { balance: 1_000_00 });
    const [near, far] = [await player(top), await player(sub)];
    await sign(null, top, "realtime", flat(10_000));
    await sign(top, sub, "realtime", flat(6_000));
    await nextMidnight();
    const page = listen(server, { token: top.token });
    await page.first("events");
    await stake(far, 10_000_00);
    await stake(near, 5_000_00);
    await stake(sub, 1_000_00);
    await nextPeriod();

    const level = await top.get("/wps/v2/team/earnings");
    expect(level.totals.earned).toBe(await top.balance());
    expect(pick(level, "id", "earned", "hasTeam").sort()).toEqual(
      [
        [sub.id, 50_00, true],
        [near.id, 50_00, false],
      ].sort(),
    );
    expect(
      pick(await top.get(`/wps/v2/team/earnings?parentId=${sub.id}`), "id", "earned", "isRest"),
    ).toEqual([
      [far.id, 40_00, false],
      [sub.id, 10_00, true],
    ]);
    expect(await csvOf(sub, "/wps/v2/team/earnings?format=csv")).toEqual([
      [far.username, "60.00", "0.00", "60.00"],
    ]);
    await expect.poll(() => JSON.stringify(page.all("stale"))).toContain("earnings");

    for (const other of [top, near])
      expect((await sub.get(`/wps/v2/team/earnings?parentId=${other.id}`)).content).toEqual([]);
    expect((await top.get("/wps/v2/team/earnings?preset=yesterday")).totals.earned).toBe(0);

    await server.query(`delete from earnings where agent_id = '${top.id}'`);
    expect(pick(await top.get("/wps/v2/team/earnings"), "isRest", "earned")).toEqual([
      [true, 100_00],
    ]);
  });
});

describe("today against yesterday", () => {
  const tiered = (low, high) => [
    { minValidBet: 0, minActiveMembers: 0, ratePpm: low },
    { minValidBet: 900_00, minActiveMembers: 0, ratePpm: high },
  ];
  const bet = fc.record({
    who: fc.nat(3),
    amount: fc.integer({ min: 1_00, max: 999_99 }),
    slot: fc.constantFrom(1, 2, 13, 14, 26, 27, 29, 31, 200),
  });
  const days = fc.sample(fc.array(bet, { minLength: 16, maxLength: 16 }), { seed: 21, numRuns: 2 });
  /** Today stops in the middle of its third hour. */
  const SLOTS = 28;

  it("splits the difference as a naive calculation from the bets does", async () => {
    const top = await agent();
    const sub = await agent(top);
    const players = [await player(top), await player(top), await player(sub), await player(sub)];
    const terms = [tiered(5_000, 9_000), tiered(4_000, 8_500)];
    await sign(null, top, "realtime", terms[0]);
    await sign(top, sub, "realtime", flat(3_000));
    const startMs = await nextMidnight();

    for (const [day, bets] of days.entries()) {
      for (const slot of new Set(bets.map((one) => one.slot).sort((a, b) => a - b))) {
        if (day === 1 && slot >= SLOTS) break;
        await moveTo(startMs + day * DAY_MS + slot * PERIOD_MS);
        for (const { who, amount } of bets.filter((one) => one.slot === slot))
          await stake(players[who], amount);
      }
      if (day === 0) await sign(null, top, "realtime", terms[1]);
    }
    await moveTo(startMs + DAY_MS + SLOTS * PERIOD_MS);

    const [before, today] = days.map((bets) => bets.filter(({ slot }) => slot < SLOTS));
    const staked = (bets) => sum(bets, ({ amount }) => amount);
    const bySlot = (bets, of) =>
      sum(range(0, SLOTS), (n) => of(bets.filter(({ slot }) => slot === n)));
    const exact = (tiers) => (bets) =>
      (staked(bets) * tiers.findLast(({ minValidBet }) => staked(bets) >= minValidBet).ratePpm) /
      1e6;
    const below = (bets) => Math.floor((staked(bets.filter(({ who }) => who > 1)) * 3_000) / 1e6);
    const paid = (bets, tiers) =>
      bySlot(bets, (some) => Math.floor(exact(tiers)(some)) - below(some));
    const inHour = (bets, hour) => bets.filter(({ slot }) => Math.floor(slot / 12) === hour);

    const steps = await top.get("/wps/v2/salary/steps?preset=today&order=asc");
    expect(pick(steps, "paid", "before")).toEqual(
      range(0, 2).map((hour) => [
        paid(inHour(today, hour), terms[1]),
        paid(inHour(before, hour), terms[0]),
      ]),
    );

    const usualRate = bySlot(before, exact(terms[0])) / staked(before);
    const volumeOf = (...whos) => {
      const own = (bets) => staked(bets.filter(({ who }) => whos.includes(who)));
      return Math.round((own(today) - own(before)) * usualRate);
    };
    const causes = await top.get("/wps/v2/salary/causes?preset=today");
    const { rounding = 0, ...parts } = Object.fromEntries(
      causes.content.map(({ cause, branch, amount }) => [branch ?? cause, amount]),
    );
    expect(parts).toEqual({
      [players[0].username]: volumeOf(0),
      [players[1].username]: volumeOf(1),
      [sub.username]: volumeOf(2, 3),
      tier: Math.round(bySlot(today, exact(terms[0])) - staked(today) * usualRate),
      rate: Math.round(bySlot(today, exact(terms[1])) - bySlot(today, exact(terms[0]))),
      agents: bySlot(before, below) - bySlot(today, below),
    });
    expect(Math.abs(rounding)).toBeLessThan(10);
    expect(causes.totals.difference).toBe(steps.totals.difference);

    const week = await top.get("/wps/v2/salary/steps?preset=last7Days");
    expect([week.totalRows, week.totals.paid]).toEqual([7, await top.balance()]);
    // Before the contract there was nothing to compare with.
    expect(pick(await top.get("/wps/v2/salary/causes?preset=all"), "cause", "amount")).toEqual([
      ["contract", await top.balance()],
    ]);

    const each = await top.get("/wps/v2/statements?pageSize=100");
    const folded = await top.get("/wps/v2/statements?fold=day");
    expect([folded.totalRows, folded.totals]).toEqual([2, each.totals]);
    expect(sum(folded.content, ({ statements }) => statements)).toBe(each.totalRows);
  });

  it("blames a contract that ended, not the team", async () => {
    const top = await agent();
    const member = await player(top);
    const id = await sign(null, top, "hourly", flat(10_000));
    await nextMidnight();
    await stake(member, 1_000_00);
    await server.advance(2 * HOUR_MS);
    await server.must(server.ops("POST", `/ops/contracts/${id}/end`, {}));
    await nextMidnight();
    await stake(member, 1_000_00);
    await server.advance(2 * HOUR_MS);
    expect(await csvOf(top, "/wps/v2/salary/causes?preset=today&format=csv")).toEqual([
      ["Contract began or ended", "", "-10.00"],
    ]);
  });
});

describe("quiet players", () => {
  it("are ranked by their old play, apart from those who never played or must be left alone", async () => {
    const top = await agent();
    const sub = await agent(top);
    const team = await Promise.all(range(1, 8).map((n) => player(n % 2 ? top : sub)));
    const [small, large, busy, fresh, resting, rested, excluded, limited] = team;
    await stake(small, 9_000_00);
    await server.advance(31 * DAY_MS);
    for (const member of [small, large, resting, rested, limited]) await stake(member, 100_00);
    await server.advance(DAY_MS);
    await stake(large, 200_00);
    for (const [member, days] of [
      [resting, 30],
      [rested, 1],
      [excluded, 180],
    ])
      await server.must(member.call("POST", "/wps/v2/exclusions", { days }));
    await server.must(
      limited.call("PUT", "/wps/v2/limits", { kind: "deposit", period: "day", amount: 100_00 }),
    );
    await server.advance(4 * DAY_MS);
    await stake(busy, 100_00);

    const quiet = (query) => top.get(`/wps/v2/team/quiet?${query}`);
    expect(pick(await quiet(""), "id", "usualBet", "daysPlayed")).toEqual([
      [large.id, 300_00, 2],
      [small.id, 100_00, 1],
    ]);
    expect(pick(await quiet("days=5"), "id")).toEqual([[small.id]]);
    expect(pick(await quiet("group=never"), "id", "lastBetAt")).toEqual([[fresh.id, null]]);
    expect(await csvOf(top, "/wps/v2/team/quiet?group=never&format=csv")).toEqual([
      [fresh.username, sub.username, expect.any(String), "", "0.00", "0"],
    ]);
    expect(pick(await sub.get("/wps/v2/team/quiet"), "id")).toEqual([[large.id]]);
    expect(
      pick(await top.get("/wps/v2/team/members?inactiveDays=3"), "id")
        .flat()
        .sort(),
    ).toEqual([sub, small, large, fresh].map(({ id }) => id).sort());
  });
});

describe("campaigns", () => {
  const add = (owner, name) => owner.call("POST", "/wps/v2/team/campaigns", { name });
  const visit = (code) => server.send("POST", "/wps/v2/team/visits", { body: { code } });

  async function register(username, referralCode) {
    const body = { username, password: PASSWORD, confirmPassword: PASSWORD, referralCode };
    const { token } = await server.must(
      server.send("PUT", "/wps/member/register", {
        body: { ...body, birthday: "1990-01-01", acceptTerms: true },
      }),
    );
    const call = (path, sent, key) =>
      server.must(server.send("POST", path, { token, body: sent, key }));
    return {
      async deposit(amount) {
        const order = await call(
          "/wps/v2/deposits",
          { amount, channel: "sandbox" },
          `${username}-${amount}`,
        );
        await server.must(server.pay({ ...order, amount }));
      },
      async stake(amount) {
        const { gameToken } = await call("/wps/game/launchGame", { nodeId: "1001" });
        for (const action of ["bet", "win"]) {
          const ids = { gameToken, roundId: username, transactionId: username + action };
          await server.must(
            server.hook(`vendors/sandbox/${action}`, {
              ...ids,
              amount: action === "bet" ? amount : 0,
            }),
          );
        }
      },
    };
  }

  it("follow each link from its visits to its earnings", async () => {
    const top = await agent();
    await sign(null, top, "realtime", flat(10_000));
    await nextMidnight();
    const poster = await server.must(add(top, "=Poster"));
    const { referralCode } = await top.get("/wps/member/info");
    for (const code of [poster.code, poster.code.toLowerCase(), referralCode, "NOBODY"])
      expect(await visit(code)).toMatchObject({ status: 200, value: {} });

    const keen = await register("keenone", poster.code);
    await register("idleone", poster.code);
    await register("ownone", referralCode);
    await stake(await player(top), 700_00);
    await keen.deposit(500_00);
    await keen.deposit(600_00);
    await keen.stake(400_00);
    await nextPeriod();

    expect(await csvOf(top, "/wps/v2/team/campaigns?format=csv")).toEqual([
      ["My own code", referralCode, "1", "1", "0", "0.00", "0.00"],
      ["'=Poster", poster.code, "2", "2", "1", "400.00", "4.00"],
    ]);
    await nextMidnight();
    await keen.deposit(700_00);
    expect(Object.values((await top.get("/wps/v2/team/campaigns?preset=today")).totals)).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  it("have names of their own, an owner, and a limit", async () => {
    const [top, other] = [await agent(), await agent()];
    const { id } = await server.must(add(top, "Poster"));
    const rename = (owner, name) => owner.call("PATCH", `/wps/v2/team/campaigns/${id}`, { name });
    expect((await add(top, " POSTER ")).errorCode).toBe("campaign_name_taken");
    expect((await add(top, "x".repeat(41))).errorCode).toBe("invalid_request");
    expect((await add(await player(top), "Mine")).status).toBe(403);
    expect((await rename(other, "Mine")).errorCode).toBe("campaign_not_found");
    await server.must(rename(top, "poster"));

    await server.query(`insert into campaigns (agent_id, name, created_at)
      select '${top.id}', n, now() from generate_series(1, 97) n`);
    const racing = await Promise.all(range(1, 4).map((n) => add(top, `Race ${n}`)));
    expect(racing.map(({ errorCode = "made" }) => errorCode).sort()).toEqual([
      "made",
      "made",
      "too_many_campaigns",
      "too_many_campaigns",
    ]);
    expect((await other.get("/wps/v2/team/campaigns")).totalRows).toBe(1);
  });

  it("count only so many visits from one address", async () => {
    const top = await agent();
    const { code } = await server.must(add(top, "Flooded"));
    await server.settings({ rateLimit: true });
    await Promise.all(range(1, 30).map(() => visit(code)));
    await server.settings({ rateLimit: false });
    expect((await top.get("/wps/v2/team/campaigns")).totals.visits).toBe(20);
  });
});
