import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../support/cashier";
import { CENTAVO } from "../support/stand-ins/hub88";
import { withProviders } from "../support/stand-ins/portal";

const world = withProviders();
const { server, list } = world;
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1";

/** A member with 100.00 at a game. Each call gives the balance in centavos, or the error's word. */
async function seated() {
  const member = await world.customer({ balance: 100_00 });
  const launch = await member.launch();
  const { user, token, game_code, currency } = launch;
  const raw = (path, fields, options) =>
    world.hub88.call(
      path,
      { user, token, game_code, request_uuid: randomUUID(), ...fields },
      options,
    );
  const idOf = (name) => name && `${user}:${name}`;
  const step =
    (kind) =>
    async (name, centavos, { of, ...more } = {}) => {
      const ids = {
        transaction_uuid: idOf(name),
        reference_transaction_uuid: idOf(of),
        round: "r",
      };
      const money = centavos === undefined ? {} : { amount: centavos * CENTAVO, currency };
      const { status, balance } = await raw(`transaction/${kind}`, { ...ids, ...money, ...more });
      return status === "RS_OK" ? balance / CENTAVO : status.replace("RS_ERROR_", "");
    };
  const undo = (of, more) => step("rollback")(`undo ${of}`, undefined, { of, ...more });
  return { ...member, launch, user, raw, bet: step("bet"), win: step("win"), undo };
}

describe("the wallet", () => {
  it("answers in Hub88's units, and echoes the request", async () => {
    const { raw, user } = await seated();
    const echo = { user, request_uuid: "q", status: "RS_OK" };
    expect(await raw("user/balance", { request_uuid: "q", novel: 1 })).toEqual({
      ...echo,
      currency: "PHP",
      balance: 100_00000,
    });
    expect(await raw("user/info", { request_uuid: "q" })).toEqual({
      ...echo,
      country: "PH",
      registration_date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    });
    const bet = { transaction_uuid: randomUUID(), amount: 100_01000, currency: "PHP" };
    expect(await raw("transaction/bet", bet)).toMatchObject({
      status: "RS_ERROR_NOT_ENOUGH_MONEY",
      balance: 100_00000,
    });
  });

  it("has a status for each refusal, and moves nothing", async () => {
    const [player, other] = [await seated(), await seated()];
    await player.limit("wager", 50_00);
    await player.bet("b", 1_00);
    expect([
      await player.bet("x", 1, { token: "unknown-token" }),
      await player.bet("x", 1, { user: other.user }),
      await player.bet("x", 1, { game_code: "unknown" }),
      await player.bet("x", 1, { currency: "USD" }),
      await player.bet("x", 1, { amount: 1_500 }),
      await player.bet("x", -1),
      await player.bet("x", 1, { transaction_uuid: undefined }),
      await player.bet("x", 1, { amount: "1000" }),
      await player.bet("x", 50_00),
      await player.bet("b", 2_00),
      await player.bet("b", 1_00, { round: "another" }),
      await player.bet("b", 1_00, { game_code: "tst_table" }),
      await player.win("w", 1, { of: "unknown" }),
      (await player.raw("user/balance", {}, { forged: true })).status,
      (await world.hub88.call("user/balance", "{")).status,
      await player.bet("b", 1_00),
    ]).toEqual([
      ...["INVALID_TOKEN", "INVALID_TOKEN", "INVALID_GAME", "WRONG_CURRENCY"],
      ...["WRONG_SYNTAX", "WRONG_SYNTAX", "WRONG_SYNTAX", "WRONG_TYPES", "LIMIT_REACHED"],
      ...Array(3).fill("DUPLICATE_TRANSACTION"),
      ...["TRANSACTION_DOES_NOT_EXIST", "RS_ERROR_INVALID_SIGNATURE", "RS_ERROR_WRONG_SYNTAX"],
      99_00,
    ]);
  });

  it("takes wins, rollbacks and prizes after the session, and no bet", async () => {
    const player = await seated();
    await player.bet("b1", 10_00);
    await player.bet("b2", 10_00);
    await player.call("DELETE", "/wps/session/logout");
    const promo = { is_supplier_promo: true, round_closed: true };
    expect([
      await player.bet("b3", 1),
      await player.undo("b2"),
      await player.win("w", 30_00, { of: "b1", round_closed: true }),
      await player.bet("zero", 0, promo),
      await player.win("prize", 5_00, { of: "zero", ...promo }),
    ]).toEqual(["TOKEN_EXPIRED", 90_00, 120_00, 120_00, 125_00]);
    await server.must(server.ops("POST", `/ops/members/${player.id}/lock`, { reason: "Test" }));
    expect(await player.bet("b4", 1, { round: "next" })).toBe("USER_DISABLED");
  });

  it("plays free bets, overtaken wins, rounds with no name, and wins finer than a centavo", async () => {
    const player = await seated();
    const [free, nameless] = [{ is_free: true, round: "free" }, { round: null }];
    expect([
      await player.bet("f", 50_00, free),
      await player.win("fw", 2_00, { of: "f", ...free, round_closed: true }),
      await player.bet("b", 10_00, { game_code: "tst_table" }),
      await player.win("second", 1_00, { of: "b", round_closed: true }),
      await player.win("first", 0, { of: "b", amount: 3_00_999, round_closed: false }),
      await player.bet("n", 1_00, nameless),
      await player.win("nw", 4_00, { of: "n", ...nameless }),
      await player.undo("nw", nameless),
      await player.bet("lost", 2_00, { ...nameless, round_closed: true }),
    ]).toEqual([100_00, 102_00, 92_00, 93_00, 96_00, 95_00, 99_00, 95_00, 93_00]);
    expect((await player.record("bets", { order: "asc" })).content).toMatchObject([
      { game: "Lantern Reels", stakeless: "free", status: "won" },
      { game: "Harbour Blackjack", status: "lost", payout: 4_00 },
      { status: "lost", stake: 1_00, payout: 0 },
      { status: "lost", stake: 2_00, payout: 0 },
    ]);
    expect(
      await server.query("select remainder_ppm from vendor_transactions where remainder_ppm > 0"),
    ).toEqual([{ remainder_ppm: 999_000 }]);
  });
});

describe("a launch", () => {
  it("tells the device, language and country, under a lasting pseudonym", async () => {
    const member = await world.customer();
    const headers = { "user-agent": IPHONE, "cf-ipcountry": "TH", "x-forwarded-for": "192.0.2.7" };
    const [first, second] = [
      await member.launch("tst_lantern", { language: "TY", headers }),
      await member.launch(),
    ];
    expect([first, second]).toMatchObject([
      { platform: "GPL_MOBILE", lang: "tl", country: "TH", ip: "192.0.2.7", currency: "PHP" },
      { platform: "GPL_DESKTOP", lang: "en", country: "PH", user: first.user },
    ]);
    expect(JSON.stringify(first)).not.toMatch(new RegExp(`${member.id}|${member.username}`));
  });

  it("is a demo with no user or token", async () => {
    const [{ id }] = await list("games?search=tst_lantern");
    await server.must(server.send("GET", `/wps/relay/GCS_gameLaunchFB?nodeId=${id}`));
    const { currency, user, token } = world.hub88.launches.at(-1);
    expect([currency, user, token]).toEqual(["XXX", undefined, undefined]);
  });

  it("leaves a replay of each round in the betting record", async () => {
    const player = await seated();
    await world.hub88.seat(player.launch).spin();
    const [{ id, roundId, hasReplay }] = (await player.record("bets")).content;
    const url = `${world.hub88.url}/replay?round=${roundId}`;
    expect([hasReplay, await player.get(`/wps/v2/rounds/${id}/replay`)]).toEqual([true, { url }]);
  });

  it.each(["down", "limited", "nonsense", "lost"])("says so when Hub88 is %s", async (fault) => {
    const member = await world.customer();
    const health = async () => (await list("providers")).find(({ id }) => id === "hub88");
    world.hub88.failNext(/game\/url/, fault);
    await expect(member.launch()).rejects.toThrow("provider_unavailable");
    expect((await health()).isFailing).toBe(true);
    expect((await server.ops("GET", "/ops/queues")).value.failingProviders).toBe(1);
    await member.launch();
    expect((await health()).isFailing).toBe(false);
  });

  it("that hangs holds up no bet", async () => {
    const [waiting, player] = [await world.customer(), await seated()];
    const asked = world.hub88.calls.length;
    world.hub88.failNext(/game\/url/, "slow");
    const launching = waiting.launch().catch(() => undefined);
    await expect.poll(() => world.hub88.calls.length).toBe(asked + 1);
    expect(await player.bet("b", 1_00)).toBe(99_00);
    await world.hub88.flush();
    await launching;
  });
});

it("syncs the catalogue, and keeps what the operator has changed", async () => {
  const { hub88 } = world;
  const sync = () => server.ops("POST", "/ops/providers/hub88/sync");
  const game = async (code) => (await list(`games?search=${code}`))[0];
  const edit = async (code, change) => {
    const before = await game(code);
    await server.must(server.ops("PUT", `/ops/games/${before.id}`, { ...before, ...change }));
  };
  const [taken] = await list("games");
  const listed = hub88.games;
  const [one, two] = ["one", "two"].map((name) => ({
    game_code: `new_${name}`,
    name,
    product: "Other Studio",
    rtp: "94.1 - 97,3%",
    url_thumb: `https://pictures.example/${name}.png`,
  }));
  hub88.games = [...listed, one, two, { game_code: "no name" }, { ...one, game_code: taken.code }];
  expect((await sync()).value).toMatchObject({ added: 2, changed: 0, skipped: 2 });
  expect(await game("new_one")).toMatchObject({
    vendorName: "Other Studio",
    returnPpm: 973_000,
    image: one.url_thumb,
  });
  const { headers } = await fetch(`${server.url}/healthz`);
  expect(headers.get("content-security-policy")).toContain("data: https://pictures.example;");

  await edit("new_one", { name: "Ours", hot: true });
  await edit("new_two", { enabled: false });
  hub88.games = [];
  expect((await sync()).errorCode).toBe("provider_unavailable");
  hub88.games = listed;
  await server.advance(DAY_MS);
  expect((await game("new_one")).enabled).toBe(false);
  hub88.games = [...listed, { ...one, rtp: 92 }, two];
  await sync();
  expect([await game("new_one"), await game("new_two"), await game(taken.code)]).toMatchObject([
    { name: "Ours", hot: true, enabled: true, returnPpm: 920_000 },
    { enabled: false },
    { provider: "sandbox" },
  ]);
});

it("compares the books each day, queues what differs, and corrects nothing", async () => {
  const { hub88 } = world;
  const player = await seated();
  const table = hub88.seat(player.launch);
  const queued = async (status = "open") =>
    (await list(`differences?status=${status}&pageSize=100`))
      .filter(({ memberId }) => memberId === player.id)
      .map(({ ours, theirs, resolution }) => `${ours} ${theirs} ${resolution}`)
      .sort();

  await table.spin();
  await table.bet("free", 9_00, { is_free: true });
  await table.rollBack(await table.bet("undone", 1_00));
  const [unpaid, changed] = [await table.bet("unpaid", 2_00), await table.bet("changed", 3_00)];
  changed.amount = 4_00 * CENTAVO;
  await player.bet("unlisted", 5_00);
  hub88.faultOut = () => "drop";
  (await table.win(unpaid, 7_00)).status = "TS_RETRY_ATTEMPTS_LIMIT_EXCEEDED";

  await server.advance(DAY_MS + 2 * HOUR_MS);
  expect(await queued()).toEqual(["300 400 null", "500 null null", "null 700 null"]);
  expect(await player.balance()).toBe(105_00);

  await hub88.flush();
  const { id } = (await list("differences?pageSize=100")).find(({ theirs }) => theirs === 4_00);
  await server.must(server.ops("POST", `/ops/differences/${id}/resolve`, { reason: "Asked" }));
  await server.advance(DAY_MS + 2 * HOUR_MS);
  await server.must(server.ops("POST", "/ops/providers/hub88/compare", { hours: 60 }));
  expect([await queued(), await queued("resolved")]).toEqual([
    ["500 null null"],
    ["300 400 Asked", "null 700 null"],
  ]);
  expect((await server.audit()).problems).toEqual([]);
});
