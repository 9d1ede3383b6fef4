import { createHash, createHmac } from "node:crypto";
import { describe, expect, it, onTestFinished } from "vitest";
import { enterLottery } from "../support/lottery";
import { freshDatabase, serve, withServer } from "../support/server";

const server = withServer();
const codesOf = ({ list }) => list.map(({ gameCode }) => gameCode);

async function seated(gameCode = "sundial-hourly", balance = 100_00) {
  const member = await server.member({ balance });
  return { member, ...(await enterLottery(server, member, gameCode)) };
}

it("commits to a draw before selling it, and reveals a seed that gives its numbers", async () => {
  const { member, next, buy, look, toDraw, tickets } = await seated("turtle-lake");
  const results = () => member.get("/lgw/vn/numeros/opened/game?gameCode=turtle-lake");
  await server.must(buy({ play: "any2", pick: "47" }));
  const [{ seed }] = await server.query(
    `select seed from lottery_draws where node_id = '1409' and numero = ${next.numero}`,
  );
  expect(JSON.stringify([await look(), await results(), await tickets()])).not.toContain(seed);
  expect(await tickets()).toMatchObject([{ payout: null, numbers: null }]);

  await toDraw();
  const [draw] = (await results()).content;
  expect(draw).toMatchObject({ ...next, seed });
  expect(createHash("sha256").update(seed).digest("hex")).toBe(next.seedHash);
  expect(draw.numbers.map(({ length }) => length).join("")).toBe("655555555555444432");
  for (const [index, number] of draw.numbers.entries()) {
    const digest = createHmac("sha256", seed).update(String(index)).digest("hex");
    expect(String(BigInt(`0x${digest}`)).slice(-number.length)).toBe(number);
  }
  const matches = draw.numbers.filter((number) => number.endsWith("47")).length;
  expect(await tickets()).toMatchObject([{ payout: matches * 5_27, numbers: draw.numbers }]);
});

it("settles each ticket once as a round, for the ledger and the winner board", async () => {
  const { member, buyEveryDigit, look, tickets } = await seated();
  await buyEveryDigit();
  expect(await member.balance()).toBe(90_00);

  await Promise.all([server.advance(3_600_000), tickets(), tickets(), server.advance(1)]);
  const [number] = (await look()).last.numbers;
  expect((await tickets()).filter(({ payout }) => payout !== 0)).toMatchObject([
    { pick: number.at(-1), payout: 9_50 },
  ]);
  expect(await member.balance()).toBe(99_50);
  expect(
    await server.query(
      `select count(settled_at)::int from rounds where member_id = '${member.id}'`,
    ),
  ).toEqual([{ count: 10 }]);
  await expect
    .poll(async () => (await member.get("/wps/relay/GCSGAME_getRankList")).list)
    .toContainEqual(expect.objectContaining({ gameName: "Sundial Hourly", winAmount: 9_50 }));
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});

it("pays a draw that fell in a downtime of ten days, though the buyer has logged out", async () => {
  const env = await freshDatabase({ seeded: true });
  const first = await serve(env);
  const member = await first.member({ balance: 10_00 });
  await (await enterLottery(first, member, "sundial-hourly")).buyEveryDigit();
  await member.call("DELETE", "/wps/session/logout");
  await first.query("update installation set clock_offset_ms = clock_offset_ms + 864000000");
  await first.stop();

  const second = await serve(env);
  onTestFinished(() => second.stop());
  const token = await second.login(member.username);
  const get = (path) => second.must(second.send("GET", path, { token }));
  await expect.poll(async () => (await get("/wps/v2/wallets/balance")).balance).toBe(9_50);

  await second.advance(1);
  const { content } = await get("/lotto/lgw/games/opened/numero");
  expect(content.map(({ gameCode }) => gameCode)).toEqual(["sundial-hourly"]);
  expect(await second.audit()).toEqual({ balanced: true, problems: [] });
});

it("sells one ticket for one key, and none in the last five seconds or afterwards", async () => {
  const { member, buy, toDraw, tickets } = await seated();
  const [first, again] = await Promise.all([buy({}, "once"), buy({}, "once")]);
  expect(again.value).toEqual(first.value);

  await toDraw(4_900);
  expect((await buy()).errorCode).toBe("draw_closed");
  expect(await member.balance()).toBe(99_00);
  await server.advance(5_000);
  expect((await buy()).errorCode).toBe("draw_closed");
  expect(await tickets()).toHaveLength(1);
});

it("refuses a bad ticket by its cause, and takes nothing", async () => {
  const { gameToken: anothersToken } = await seated();
  const { member, next, buy, tickets } = await seated("sundial-hourly", 5_00);
  const { gameToken: slotToken } = await member.play();

  for (const [fields, cause] of [
    [{ pick: "77" }, "pick:"],
    [{ pick: "x" }, "pick:"],
    [{ play: "bottom2", pick: "77" }, "play:"],
    [{ prizeMode: "SEA" }, "prizeMode:"],
    [{ stake: 99 }, "stake:"],
    [{ stake: 10_000_01 }, "stake:"],
    [{ stake: 5_01 }, "insufficient_funds"],
    [{ numero: next.numero + 1 }, "draw_closed"],
    [{ numero: 2 ** 40 }, "numero:"],
    [{ gameToken: anothersToken }, "invalid_game_token"],
    [{ gameToken: slotToken }, "invalid_game_token"],
  ]) {
    const { errorCode, message } = await buy(fields);
    expect(`${errorCode} ${message}`).toContain(cause);
  }
  expect([await member.balance(), await tickets()]).toEqual([5_00, []]);
});

describe("the menus", () => {
  const VN = ["saigon-express", "hoi-an-lanterns", "turtle-lake"];

  it("list lotteries by prize mode, area and recent launch", async () => {
    const member = await server.member();
    for (const nodeId of ["1407", "1401", "1409"]) {
      await member.call("POST", "/wps/game/launchGame", { nodeId });
    }
    expect(codesOf(await member.get("/lgw/vn/games/game_menu"))).toEqual(VN);
    expect(codesOf(await member.get("/lgw/games/game_menus?prizeMode=SEA"))).toEqual([
      "mekong-three",
      "sunset-fifteen",
      "golden-bowl",
    ]);
    expect(codesOf(await member.get("/lgw/vn/games/game_menu/recent"))).toEqual([VN[2], VN[0]]);
  });

  it("need a login, but the room list does not", async () => {
    expect((await server.send("GET", "/lgw/games/game_menus")).status).toBe(401);
    const rooms = await server.send("GET", "/wps/relay/GLS2_roomList?vassalage=TCG_LOTTO_VN");
    expect(codesOf(rooms.value)).toEqual(VN);
  });
});

it.each([
  [{}, "/vnLottery?gameCode=turtle-lake&prizeMode=LOTT&back=%2Frecent"],
  [{ backUrl: "https://elsewhere.example/" }, "/vnLottery?gameCode=turtle-lake&prizeMode=LOTT"],
  [{ lottoView: "lobby", lottoGameCode: undefined }, "/lott"],
  [{ lottoGameCode: "lucky-five" }, "game_not_found"],
  [{ launchMode: undefined }, "invalid_request"],
])("a lottery launch with %j gives %s", async (change, outcome) => {
  const member = await server.member();
  const { value, errorCode } = await member.call("POST", "/wps/game/launchGame", {
    lottoArea: "VN",
    launchMode: "LOTT",
    lottoPrizeMode: "LOTT",
    lottoGameCode: "turtle-lake",
    lottoView: "betting",
    device: "WEB",
    backUrl: `${server.url}/recent`,
    language: "EN",
    ...change,
  });
  expect(errorCode ?? value.url.replace(server.url, "")).toBe(outcome);
});
