import { afterEach, describe, expect, it } from "vitest";
import { TICKET_KINDS } from "../../src/protocol/rewards/prizes";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { drawPrize } from "../../src/server/modules/rewards/claims/draw";
import { DAY_MS, exported } from "../support/cashier";
import { cash, earner, give } from "../support/rewards";
import { range, withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

const codeOf = async (reply) => (await reply).errorCode;

describe("a reward", () => {
  it("moves no money until it is claimed, and then once, with one wallet event", async () => {
    const member = await earner(server);
    const id = await give(server, member, cash(25_00), { wageringTimes: 0 });
    expect([await member.balance(), await member.badge()]).toEqual([0, 1]);

    expect((await member.claim(id)).value).toEqual({ amount: 25_00 });
    expect(await codeOf(member.claim(id))).toBe("reward_claimed");
    expect([await member.balance(), await member.badge()]).toEqual([25_00, 0]);
    expect((await member.events()).filter(({ data }) => data.wallet)).toMatchObject([
      { type: "wallet.changed", data: { reason: "bonus", amount: 25_00 } },
    ]);
  });

  it("is checked against the ledger by the audit", async () => {
    const member = await earner(server);
    const id = await give(server, member, cash(25_00));
    await member.claim(id);
    await server.query(`update rewards set amount = amount + 1 where id = '${id}'`);
    const { problems } = await server.audit();
    await server.query(`update rewards set amount = amount - 1 where id = '${id}'`);
    expect(problems).toEqual([
      `The claimed rewards of member ${member.id} come to 2501, but the ledger moved 2500`,
    ]);
  });

  it("expires, off the badge and out of reach", async () => {
    const member = await earner(server);
    const id = await give(server, member, cash(25_00), { claimDays: 1 });
    await server.advance(DAY_MS);
    expect(await codeOf(member.claim(id))).toBe("reward_expired");
    expect([await member.balance(), await member.badge(), await member.waiting()]).toEqual([
      0,
      0,
      [],
    ]);
    expect((await member.record("bonuses")).content).toMatchObject([{ status: "expired" }]);
  });

  it("is withheld from an excluded member until the exclusion ends", async () => {
    const member = await earner(server);
    const id = await give(server, member, cash(25_00));
    await member.exclude(1);
    expect([await member.badge(), await member.waiting()]).toEqual([0, []]);
    expect(await codeOf(member.claim(id))).toBe("excluded");
    const gift = { memberId: member.id, prize: cash(1) };
    expect(await codeOf(server.ops("POST", "/ops/rewards", gift))).toBe("excluded");

    await server.advance(DAY_MS);
    expect(await member.badge()).toBe(1);
    expect((await member.claim(id)).success).toBe(true);
  });

  it("is not for a trial account", async () => {
    const trial = await server.member({ type: 4 });
    const gift = { memberId: trial.id, prize: cash(1) };
    expect(await codeOf(server.ops("POST", "/ops/rewards", gift))).toBe("real_account_required");
    expect(await codeOf(trial.call("GET", "/wps/v2/rewards"))).toBe("real_account_required");
    expect(await trial.get("/wps/member/info")).toMatchObject({
      availablePromoCount: 0,
      referralPromo: false,
    });
  });

  it("is listed, filtered and exported in the bonus details, its title as text", async () => {
    const member = await earner(server);
    await member.claim(
      await give(server, member, cash(7_50), { texts: { EN: { title: "=1+1" } } }),
    );
    await give(server, member, cash(3_00));
    await give(server, member, { form: "goldenEgg" });

    expect((await member.record("bonuses")).totals).toEqual({
      claimed: 7_50,
      waiting: 3_00,
      returned: 0,
    });
    const { rows } = await exported(server, member, "bonuses", { status: "claimed" });
    expect(rows.map((row) => row.slice(1, 6))).toEqual([
      ["Gift", "'=1+1", "Money", "Claimed", "7.50"],
    ]);
  });
});

describe("a ticket", () => {
  it.each(TICKET_KINDS)("of kind %s is drawn once, and pays only when claimed", async (form) => {
    const member = await earner(server);
    const id = await give(server, member, { form });
    const [{ odds, amount: hidden }] = await member.waiting();
    expect([odds, hidden]).toEqual([DEFAULT_SETTINGS.ticketOdds[form], null]);

    const { amount } = (await member.open(id)).value;
    expect(odds.map((prize) => prize.amount)).toContain(amount);
    expect([(await member.open(id)).value, await member.balance()]).toEqual([{ amount }, 0]);
    expect([(await member.collect(id)).value, await member.balance()]).toEqual([
      { amount },
      amount,
    ]);
    expect(await codeOf(member.open(id))).toBe("reward_claimed");
  });

  it("keeps the odds that it was granted with, and may be a blank", async () => {
    const member = await earner(server);
    const { ticketOdds } = DEFAULT_SETTINGS;
    const early = await give(server, member, { form: "goldenEgg" });
    const goldenEgg = [
      { amount: 0, chancePpm: 999_999 },
      { amount: 1, chancePpm: 1 },
    ];
    await server.settings({ ticketOdds: { ...ticketOdds, goldenEgg } });
    const late = await give(server, member, { form: "goldenEgg" });
    await server.settings({ ticketOdds });

    expect((await member.collect(early)).value.amount).toBeGreaterThanOrEqual(20_00);
    expect((await member.collect(late)).value.amount).toBeLessThanOrEqual(1);
    expect(await member.badge()).toBe(0);
  });

  it("is the only thing that can be opened", async () => {
    const member = await earner(server);
    expect(await codeOf(member.open(await give(server, member, cash(1))))).toBe("not_a_ticket");
  });

  it("is hidden, off the badge and closed while its module is off", async () => {
    const member = await earner(server);
    const id = await give(server, member, { form: "prizeWheel" });
    await server.settings({ modules: { tickets: false } });
    await server.advance(1);
    expect([await member.badge(), await member.waiting()]).toEqual([0, []]);
    expect(await codeOf(member.collect(id))).toBe("feature_off");
    expect(await codeOf(member.claim(id))).toBe("reward_not_ready");

    await server.settings({ modules: { tickets: true } });
    await server.advance(1);
    expect(await member.badge()).toBe(1);
  });

  it("takes only odds that add up", async () => {
    const prizeWheel = range(1, 3).map((amount) => ({ amount, chancePpm: 333_333 }));
    const ticketOdds = { ...DEFAULT_SETTINGS.ticketOdds, prizeWheel };
    expect((await server.ops("PATCH", "/ops/settings", { ticketOdds })).message).toMatch(
      /^ticketOdds.prizeWheel: the chances must add up/,
    );
  });

  it.each(TICKET_KINDS)("of kind %s is drawn at its shown odds, over 50,000 seeded", (form) => {
    const [odds, size, key] = [DEFAULT_SETTINGS.ticketOdds[form], 50_000, Buffer.from(form)];
    const drawn = range(1, size).map((ticket) => drawPrize(odds, key, String(ticket)));
    for (const { amount, chancePpm } of odds) {
      const chance = chancePpm / 1e6;
      const deviation = Math.sqrt(size * chance * (1 - chance));
      const count = drawn.filter((prize) => prize === amount).length;
      expect(Math.abs(count - size * chance)).toBeLessThan(4 * deviation);
    }
  });
});
