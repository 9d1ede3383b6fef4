import { describe, expect, it } from "vitest";
import { DEMO_CATALOGUE, DEMO_GAMES, DEMO_LOTTERIES } from "../../src/server/demo/catalogue";
import { withServer } from "../support/server";

const server = withServer();
const relay = (name, query = {}) =>
  server.must(server.send("GET", `/wps/relay/${name}?${new URLSearchParams(query)}`));
const codesOf = (games) => games.map(({ gameCode }) => gameCode);
const listed = async (query) =>
  codesOf((await relay("GCSGAME_gameList", { pageSize: 999, ...query })).games);
const expected = (holds) => DEMO_CATALOGUE.filter(holds).map(({ code }) => code);

describe("the game list", () => {
  it.each([
    [{ gameType: "FISH" }, ({ type }) => type === "FISH"],
    [
      { gameType: "RNG", vassalage: "LANTERN" },
      ({ type, vendor }) => type === "RNG" && vendor === "LANTERN",
    ],
    [{ gameClassify: "SCRATCH" }, ({ subCategory }) => subCategory === "SCRATCH"],
    [{ minBet: 500, minLineNum: 25 }, ({ minBet, lines }) => minBet >= 500 && lines >= 25],
    [{ isNew: 1, pageNo: "", gameName: "" }, ({ isNew }) => isNew],
  ])("is narrowed by %j", async (query, holds) => {
    expect(expected(holds)).not.toEqual([]);
    expect(await listed(query)).toEqual(expected(holds));
  });

  it.each([
    ["  CAFE senorita ", "cafe-senorita"],
    ["ｃａｆé", "cafe-senorita"],
    ["xoc dia", DEMO_GAMES.find(({ name }) => name.startsWith("Xóc")).code],
    ["เรือกลไฟ", "paddle-wheel"],
  ])("finds %j", async (gameName, code) => {
    expect(await listed({ gameName })).toContain(code);
  });

  it.each(["%", "_", "' or 1=1 --"])("takes %j as text to look for", async (gameName) => {
    expect(await listed({ gameName })).toEqual([]);
  });

  it.each([{ gameType: "RNG" }, { gameType: "RNG", vassalage: "LANTERN" }, { gameType: "FISH" }])(
    "offers the sub-categories in which %j has games",
    async (query) => {
      const kinds = DEMO_CATALOGUE.filter(
        ({ type, vendor }) => type === query.gameType && vendor === (query.vassalage ?? vendor),
      ).flatMap(({ subCategory }) => subCategory ?? []);
      const { list } = await relay("GCSGAME_getVassGameType", query);
      expect(list.toSorted()).toEqual([...new Set(kinds)].sort());
    },
  );

  it("comes in pages, and in the reader's language or else English", async () => {
    const pageIn = (language, pageNo) =>
      relay("GCSGAME_gameList", { language, pageNo, pageSize: 1 });
    expect(await pageIn("TH", 1)).toMatchObject({
      games: [{ gameName: "กงล้อเรือกลไฟ" }],
      totalPages: DEMO_CATALOGUE.length,
    });
    expect((await pageIn("KLINGON", 2)).games[0].gameName).toBe("Dragon Delta");
  });
});

it("offers bingo only together with Tagalog", async () => {
  const titles = async () =>
    (await relay("GCSGAME_newGameVendor")).data.lanes.map(({ title }) => title);
  expect(await titles()).toContain("BINGO");
  await server.settings({ languages: ["EN", "TH"] });
  expect(await titles()).toEqual([
    "RNG",
    "LIVE",
    "FISH",
    "PVP",
    "SPORTS",
    "ESPORTS",
    "COCKFIGHT",
    "LOTT",
    "ELOTT",
    "JACKPOT",
    "MINI",
  ]);
});

it("keeps each member's favourites, once each and newest first", async () => {
  const [member, other] = await Promise.all([server.member(), server.member()]);
  const add = (nodeId) => member.call("POST", "/wps/relay/MCSFE_addFavoriteGameV2", { nodeId });
  for (const nodeId of ["1001", "1002", "1003", "1001"]) await add(nodeId);
  await member.call("DELETE", "/wps/relay/MCSFE_removeFavoriteGameV2", { nodeId: "1002" });
  await other.call("DELETE", "/wps/relay/MCSFE_removeFavoriteGameV2", { nodeId: "1001" });

  expect((await add("none")).errorCode).toBe("game_not_found");
  expect(codesOf((await member.get("/wps/relay/MCSFE_getFavoriteGamesList")).content)).toEqual([
    "jade-tiger",
    "paddle-wheel",
  ]);
  expect(await other.get("/wps/relay/MCSFE_getFavoriteGames")).toEqual({ ids: [] });

  const [lottery] = DEMO_LOTTERIES;
  const listed = await other.get(
    `/wps/relay/MCSFE_getFavoriteGamesList?lotteryIds=${lottery.nodeId},none`,
  );
  expect(codesOf(listed.content)).toEqual([lottery.code]);
});

it("refuses a banner that names its game by the code, and so would lead nowhere", async () => {
  const publish = (link) =>
    server.ops("POST", "/ops/announcements", {
      kind: "banner",
      groupName: "w_reg",
      url: "/icon-192.png",
      texts: { EN: { title: "New", content: "Play it" } },
      linkage: { linkageType: "GAME", link },
    });
  expect((await publish("paddle-wheel")).errorCode).toBe("game_not_found");
  expect((await publish("1001")).success).toBe(true);
});

it("remembers launches as recent games, but not one that maintenance refused", async () => {
  const member = await server.member();
  const launch = (nodeId) => member.call("POST", "/wps/game/launchGame", { nodeId });
  for (const nodeId of ["1001", "1002", "1001"]) await launch(nodeId);

  expect(await launch(DEMO_GAMES.find((game) => game.underMaintenance).nodeId)).toMatchObject({
    status: 409,
    errorCode: "game_maintenance",
  });
  expect(codesOf((await member.get("/wps/relay/GCS_recentGame")).list)).toEqual([
    "paddle-wheel",
    "dragon-delta",
  ]);
});

it("gives anyone a free trial of the games that have one", async () => {
  const trial = (nodeId) => server.send("GET", `/wps/relay/GCS_gameLaunchFB?nodeId=${nodeId}`);
  expect((await trial("1001")).value.url).toContain(server.url);
  expect((await trial(DEMO_GAMES.find(({ type }) => type === "LIVE").nodeId)).errorCode).toBe(
    "no_trial",
  );
});

describe("announcements", () => {
  const texts = {
    EN: { title: "Hello", content: "Text" },
    TH: { title: "สวัสดี", content: "ข้อความ" },
  };
  const banner = {
    kind: "banner",
    texts,
    groupName: "w_home",
    url: "/a.png",
    linkage: { linkageType: "NONE" },
  };
  const newestIn = async (language) =>
    (await relay("MCSFE_getListAnnouncements", { language })).player[0].title;

  it("are listed in the reader's language or else English, until they are withdrawn", async () => {
    const { id } = await server.must(
      server.ops("POST", "/ops/announcements", { kind: "notice", texts }),
    );
    expect([await newestIn("TH"), await newestIn("TY")]).toEqual(["สวัสดี", "Hello"]);

    await server.must(server.ops("DELETE", `/ops/announcements/${id}`));
    expect(await newestIn("EN")).not.toBe("Hello");
    expect((await server.ops("DELETE", `/ops/announcements/${id}`)).status).toBe(404);
  });

  it.each([
    [{ linkage: { linkageType: "URL", link: "javascript:alert(1)" } }, "linkage.link"],
    [{ linkage: { linkageType: "ROUTE", link: "//elsewhere.example" } }, "linkage.link"],
    [{ texts: { TH: texts.TH } }, "texts"],
  ])("are refused with %j", async (change, field) => {
    const { status, message } = await server.ops("POST", "/ops/announcements", {
      ...banner,
      ...change,
    });
    expect([status, message.split(":")[0]]).toEqual([400, field]);
  });
});
