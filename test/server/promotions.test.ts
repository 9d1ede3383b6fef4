import { afterEach, describe, expect, it } from "vitest";
import { registered } from "../support/accounts";
import { DAY_MS, HOUR_MS } from "../support/cashier";
import { cash, draftOf, earner, promote } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();
afterEach(async () => expect(await server.audit()).toEqual({ balanced: true, problems: [] }));

const codeOf = async (reply) => (await reply).errorCode;
const inMs = async (ms) => new Date(Date.parse((await server.advance(1)).now) + ms).toISOString();
const listed = async (query = "") =>
  (await server.must(server.send("GET", `/wps/v2/promotions${query}`))).promotions;

const WELCOME = { kind: "registration", prize: cash(10_00), withinDays: 7 };
const MATCH = { kind: "deposit", ratePpm: 333_333, minDeposit: 200_00, maxBonus: 150_00 };

describe("a promotion", () => {
  it("goes from coming soon to claimed", async () => {
    const member = await earner(server, { balance: 100_00 });
    const id = await promote(
      server,
      { kind: "play", prize: cash(10_00), validBet: 50_00 },
      { startsAt: await inMs(HOUR_MS), holdHours: 2, wageringTimes: 3 },
    );
    const seen = [];
    const after = async (step) => {
      await step;
      seen.push(await member.status(id));
    };

    await after(expect(codeOf(member.join(id))).resolves.toBe("promotion_not_open"));
    await after(server.advance(HOUR_MS));
    await member.stake(100_00);
    await after(member.join(id));
    await after(member.stake(49_99));
    expect((await member.activity(id)).progress).toEqual({ done: 49_99, required: 50_00 });
    await after(member.stake(1).then(() => server.advance(1)));
    const { rewardId } = await member.activity(id);
    expect([await codeOf(member.claim(rewardId)), await member.badge()]).toEqual([
      "reward_not_ready",
      0,
    ]);
    await after(server.advance(2 * HOUR_MS));
    expect(await member.badge()).toBe(1);
    await after(member.claim(rewardId));
    await after(member.stake(30_00));

    expect(seen.join(" ")).toBe("comingSoon join joined process issued claim process claimed");
    expect(await codeOf(member.join(id))).toBe("already_joined");
    expect(await member.balance()).toBe(110_00);
  });

  it("closes at its end, counts no later bet, and leaves the list a week on", async () => {
    const member = await earner(server, { balance: 100_00 });
    const offer = { kind: "play", prize: cash(10_00), validBet: 50_00 };
    const id = await promote(server, offer, { endsAt: await inMs(HOUR_MS) });
    await member.join(id);
    await server.advance(HOUR_MS);
    await member.stake(50_00);
    await server.advance(1);
    expect([await member.status(id), await member.waiting()]).toEqual(["close", []]);

    await server.advance(7 * DAY_MS);
    expect((await listed()).map((promotion) => promotion.id)).not.toContain(id);
  });

  it("that repeats can be joined again the next day", async () => {
    const member = await earner(server, { balance: 100_00 });
    const offer = { kind: "play", prize: { form: "prizeWheel" }, validBet: 1, repeat: "daily" };
    const id = await promote(server, offer);
    for (const tickets of [1, 2]) {
      expect(await member.status(id)).toBe("join");
      await member.join(id);
      await member.stake(1);
      await server.advance(DAY_MS);
      expect(await member.badge()).toBe(tickets);
    }
  });

  it("is counted in the member's info while it can be joined or claimed", async () => {
    const member = await earner(server);
    const count = async () => (await member.info()).availablePromoCount;
    const before = await count();
    const id = await promote(server, WELCOME);
    await member.join(id);
    expect(await count()).toBe(before + 1);
    await member.claim((await member.activity(id)).rewardId);
    expect(await count()).toBe(before);
  });

  it("has open pages read again when it starts, repeats and ends, once each", async () => {
    const revision = async () =>
      (await server.send("GET", "/wps/system/status")).value.revisions.promotions;
    async function revisionsIn(ms) {
      const before = await revision();
      await server.advance(ms);
      return (await revision()) - before;
    }
    // To one in the morning in Manila.
    await server.advance(DAY_MS - ((Date.parse(await inMs(0)) + 7 * HOUR_MS) % DAY_MS));
    const offer = { kind: "play", prize: cash(1_00), validBet: 1, repeat: "daily" };
    await promote(server, offer, {
      startsAt: await inMs(2 * HOUR_MS),
      endsAt: await inMs(26 * HOUR_MS),
    });

    const seen = [];
    for (const hours of [1, 2, 1, 20, 1, 2]) seen.push(await revisionsIn(hours * HOUR_MS));
    expect(seen).toEqual([0, 1, 0, 1, 0, 1]);
  });

  it("is read in the reader's language, or else in English", async () => {
    const wording = (title) => ({ title, summary: title, content: title });
    await promote(server, WELCOME, { texts: { EN: wording("Hello"), TH: wording("สวัสดี") } });
    expect((await listed("?language=TH"))[0].title).toBe("สวัสดี");
    expect((await listed("?language=TY"))[0].title).toBe("Hello");
  });

  it("is refused with the field that is wrong", async () => {
    const messageFor = async (more) =>
      (await server.ops("POST", "/ops/promotions", draftOf(WELCOME, more))).message;
    const [startsAt, endsAt] = ["2030-01-02T00:00:00Z", "2030-01-01T00:00:00Z"];
    expect(await messageFor({ startsAt, endsAt })).toBe("endsAt: must be after startsAt");
    expect(await messageFor({ wageringTimes: 101 })).toMatch(/^wageringTimes: /);
    expect(await messageFor({ texts: {} })).toBe("texts: must have EN");
  });

  it("is neither shown nor open to an excluded member", async () => {
    const member = await earner(server);
    const id = await promote(server, WELCOME);
    await member.exclude(1);
    expect(await codeOf(member.join(id))).toBe("excluded");
    expect(await member.get("/wps/v2/activities")).toEqual({ activities: [] });
    expect(await member.info()).toMatchObject({ availablePromoCount: 0, referralPromo: false });
  });

  it("is closed with its module", async () => {
    const member = await earner(server);
    const id = await promote(server, WELCOME);
    await server.settings({ modules: { promotions: false } });
    const refusals = [
      await codeOf(member.join(id)),
      await codeOf(member.call("GET", "/wps/v2/referral")),
    ];
    const info = await member.info();
    await server.settings({ modules: { promotions: true } });
    expect(refusals).toEqual(["feature_off", "feature_off"]);
    expect(info).toMatchObject({ availablePromoCount: 0, referralPromo: false });
  });
});

describe("a registration bonus", () => {
  it("is for new accounts", async () => {
    const member = await earner(server);
    const id = await promote(server, WELCOME);
    await server.advance(7 * DAY_MS);
    expect([await member.status(id), await codeOf(member.join(id))]).toEqual([
      "close",
      "not_eligible",
    ]);
  });

  it("can ask for a profile field, which earns it once the operator has checked it, and once", async () => {
    const id = await promote(server, { ...WELCOME, requiredField: "zalo" });
    const members = [await earner(server), await earner(server), await earner(server)];
    const statuses = () => Promise.all(members.map((member) => member.status(id)));
    expect(await codeOf(members[0].join(id))).toBe("profile_field_required");
    for (const [index, zalo] of ["anacruz", "Ana.Cruz", "ANACRUZ"].entries()) {
      await server.must(
        members[index].call("PUT", "/wps/v2/member/profile", { profile: { zalo } }),
      );
      await server.must(members[index].join(id));
    }
    expect(await statuses()).toEqual(["applying", "applying", "applying"]);

    const QUEUE = "/ops/activity-applications";
    const [pretender, owner, twin] = (await server.must(server.ops("GET", QUEUE))).content.slice(
      -3,
    );
    expect(owner).toMatchObject({ field: "zalo", comment: "Ana.Cruz" });
    await server.must(server.ops("POST", `${QUEUE}/${owner.id}/approve`));
    await server.must(
      server.ops("POST", `${QUEUE}/${pretender.id}/reject`, { reason: "Not yours" }),
    );
    expect(await codeOf(server.ops("POST", `${QUEUE}/${twin.id}/approve`))).toBe(
      "profile_field_used",
    );
    await server.must(server.ops("POST", `${QUEUE}/${twin.id}/reject`, { reason: "Used" }));
    expect(await statuses()).toEqual(["rejected", "claim", "rejected"]);
  });
});

describe("a deposit bonus", () => {
  const deposit = async (member, amount) => server.pay(await member.order(amount));
  const amounts = async (member) => (await member.waiting()).map(({ amount }) => amount);

  it("comes with the first deposit after joining that is large enough, rounded down", async () => {
    const member = await earner(server);
    const id = await promote(server, MATCH);
    await deposit(member, 300_00);
    await member.join(id);
    await deposit(member, 199_99);
    expect(await member.status(id)).toBe("joined");
    await deposit(member, 200_00);
    await deposit(member, 200_00);
    expect(await amounts(member)).toEqual([66_66]);
    expect(await member.balance()).toBe(899_99);
  });

  it("is capped, one to a deposit, and on the terms that were joined", async () => {
    const member = await earner(server);
    const ids = [await promote(server, MATCH), await promote(server, MATCH)];
    for (const id of ids) await member.join(id);
    const meaner = draftOf({ ...MATCH, maxBonus: 1 });
    await server.must(server.ops("PUT", `/ops/promotions/${ids[0]}`, meaner));

    await deposit(member, 1_000_00);
    expect(await amounts(member)).toEqual([150_00]);
    expect(await member.status(ids[1])).toBe("joined");
  });
});

describe("an application", () => {
  const OFFER = { kind: "application", prize: cash(88_00) };
  const queue = async () =>
    (await server.must(server.ops("GET", "/ops/activity-applications"))).content;
  const decide = ({ id }, verb, body = {}) =>
    server.ops("POST", `/ops/activity-applications/${id}/${verb}`, body);

  it("is rejected with a reason, made again, and approved once", async () => {
    const member = await earner(server);
    const id = await promote(server, OFFER);
    const upload = await server.must(member.upload());
    await server.must(member.apply(id, { uploadIds: [upload.id] }));
    expect([await member.status(id), await codeOf(member.apply(id))]).toEqual([
      "applying",
      "already_joined",
    ]);

    const [first] = await queue();
    expect(first).toMatchObject({ comment: "Please", uploadIds: [upload.id], promotion: "Offer" });
    await decide(first, "reject", { reason: "Too dark" });
    expect(await member.activity(id)).toMatchObject({ status: "rejected", reason: "Too dark" });
    expect((await member.snapshot()).badges.messages).toBe(1);
    expect(await codeOf(decide(first, "approve"))).toBe("application_decided");

    await member.apply(id);
    const [second] = await queue();
    await server.must(decide(second, "approve"));
    await server.must(decide(second, "approve"));
    expect([await member.status(id), await member.badge(), await queue()]).toEqual([
      "claim",
      1,
      [],
    ]);
  });

  it("takes 140 characters as a reader counts them, and three images of the member's own", async () => {
    const [member, other] = [await earner(server), await earner(server)];
    const id = await promote(server, OFFER);
    const foreign = (await server.must(other.upload())).id;

    expect((await member.apply(id, { comment: "a".repeat(141) })).message).toBe(
      "comment: must be at most 140 characters",
    );
    expect(await codeOf(member.apply(id, { uploadIds: [foreign] }))).toBe("upload_not_found");
    expect((await member.apply(id, { uploadIds: Array(4).fill(foreign) })).message).toMatch(
      /^uploadIds: /,
    );
    expect(await codeOf(member.join(id))).toBe("invalid_request");
    expect((await member.apply(id, { comment: "ที่".repeat(140) })).success).toBe(true);
  });
});

it("runs its jobs where no promotion is running", async () => {
  const { jobs } = server.context;
  await jobs.runAll();
  await jobs.runAll();
  expect(jobs.records.filter(({ runs }) => runs.failed > 0 || runs.done < 2)).toEqual([]);
});

it("rewards an inviter once for each friend who has played enough, up to the most", async () => {
  const inviter = await earner(server);
  const { referralCode } = await inviter.info();
  async function invite(stake) {
    const { id, token } = await registered(server, { referralCode });
    await server.ops("POST", "/ops/adjustments", { memberId: id, amount: stake, reason: "Test" });
    const launch = { token, body: { nodeId: "1001" } };
    const { gameToken } = await server.must(server.send("POST", "/wps/game/launchGame", launch));
    for (const action of ["bet", "win"]) {
      const body = { gameToken, roundId: id, transactionId: action + id, amount: stake };
      await server.must(server.hook(`vendors/sandbox/${action}`, body));
    }
  }

  await invite(30_00);
  await promote(server, { kind: "referral", prize: cash(5_00), validBet: 20_00, maxInvites: 2 });
  for (const stake of [19_99, 20_00, 25_00, 30_00]) await invite(stake);
  await server.advance(1);
  await server.advance(1);
  await inviter.claim((await inviter.waiting())[0].id);

  const { totals, content } = await inviter.get("/wps/v2/referral");
  expect(totals).toEqual({ invited: 5, rewarded: 2, claimed: 5_00 });
  expect(content.map(({ validBet, rewarded }) => [validBet, rewarded]).reverse()).toEqual([
    [null, false],
    [19_99, false],
    [20_00, true],
    [20_00, true],
    [20_00, false],
  ]);
  expect(content[0].name).toMatch(/^u.\*\*\*.$/);
  expect((await inviter.info()).referralPromo).toBe(true);
});
