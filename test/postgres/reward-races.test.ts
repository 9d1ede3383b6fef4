import { afterEach, expect, it } from "vitest";
import { twenty } from "../support/races";
import { cash, earner, give, promote } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

it("pays one of 20 simultaneous claims of a reward", async () => {
  const member = await earner(server);
  const id = await give(server, member, cash(25_00));
  expect(await twenty(() => member.claim(id))).toEqual({ ok: 1, reward_claimed: 19 });
  expect([await member.balance(), await member.badge()]).toEqual([25_00, 0]);
});

it("pays one of 20 simultaneous claims of a ticket", async () => {
  const member = await earner(server);
  const id = await give(server, member, { form: "prizeWheel" });
  expect(await twenty(() => member.collect(id))).toEqual({ ok: 1, reward_claimed: 19 });
  expect(await member.balance()).toBe((await member.record("bonuses")).totals.claimed);
});

it("pays one of 20 simultaneous claims of a rebate", async () => {
  const member = await earner(server, { balance: 1_000_00 });
  await member.stake(1_000_00);
  expect(await twenty(() => member.post("rebate", {}))).toEqual({ ok: 1, rebate_too_small: 19 });
  expect(await member.balance()).toBe(1_003_00);
});

it("takes a bonus back once, when it is given up 20 times at once", async () => {
  const member = await earner(server, { balance: 500_00 });
  const id = await give(server, member, cash(25_00));
  await member.claim(id);
  expect(await twenty(() => member.giveUp(id))).toEqual({ ok: 1, no_wagering: 19 });
  expect(await member.balance()).toBe(500_00);
});

it("lets one of 20 simultaneous joins in", async () => {
  const member = await earner(server);
  const id = await promote(server, { kind: "registration", prize: cash(1_00), withinDays: 1 });
  expect(await twenty(() => member.join(id))).toEqual({ ok: 1, already_joined: 19 });
  expect(await member.badge()).toBe(1);
});
