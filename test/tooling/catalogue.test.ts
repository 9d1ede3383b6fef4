import icons from "virtual:game-icons";
import { describe, expect, it } from "vitest";
import { GAME_TYPES, type GameType, SUB_CATEGORIES } from "../../src/protocol/games/catalogue";
import { drawArtwork } from "../../src/server/demo/artwork";
import {
  DEMO_CATALOGUE,
  DEMO_GAMES,
  DEMO_VENDORS,
  type DemoEntry,
} from "../../src/server/demo/catalogue";
import goods from "../../src/server/demo/catalogue/goods.json";
import promotions from "../../src/server/demo/catalogue/promotions.json";

const ofType = (type: GameType) => DEMO_GAMES.filter((game) => game.type === type);
const vendorsOf = (games: readonly DemoEntry[]) => new Set(games.map((game) => game.vendor));
const codesWhere = (holds: (game: DemoEntry) => unknown) =>
  DEMO_CATALOGUE.filter(holds).map((game) => game.code);
const repeats = (values: readonly unknown[]) =>
  values.filter((value, index) => values.indexOf(value) !== index);

describe("the demo catalogue", () => {
  it("holds at least 300 games from at least 14 vendors", () => {
    expect(DEMO_GAMES.length).toBeGreaterThanOrEqual(300);
    expect(DEMO_VENDORS.length).toBeGreaterThanOrEqual(14);
  });

  it.each(["nodeId", "code", "name", "nameTh"] as const)("gives each game its own %s", (field) => {
    expect(repeats(DEMO_CATALOGUE.map((game) => game[field]))).toEqual([]);
  });

  it.each(["code", "name"] as const)("gives each vendor its own %s", (field) => {
    expect(repeats(DEMO_VENDORS.map((vendor) => vendor[field]))).toEqual([]);
  });

  it("has codes that fit an address, and Thai names in Thai script", () => {
    expect(codesWhere((game) => !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(game.code))).toEqual([]);
    expect(codesWhere((game) => !/^\p{Script=Thai}+$/u.test(game.nameTh))).toEqual([]);
  });

  it("covers every game type, and every sub-category within RNG", () => {
    expect(new Set(DEMO_CATALOGUE.map((game) => game.type))).toEqual(new Set(GAME_TYPES));
    expect(new Set(ofType("RNG").map((game) => game.subCategory))).toEqual(
      new Set([undefined, ...SUB_CATEGORIES]),
    );
  });

  it("names only vendors that exist, and leaves none without a game", () => {
    expect(vendorsOf(DEMO_CATALOGUE)).toEqual(new Set(DEMO_VENDORS.map((vendor) => vendor.code)));
  });

  it.each([
    ["SPORTS", 6],
    ["ESPORTS", 3],
    ["COCKFIGHT", 1],
  ] as const)("gives each %s vendor one game, as its way in", (type, count) => {
    expect(ofType(type)).toHaveLength(count);
    expect(vendorsOf(ofType(type)).size).toBe(count);
  });

  it("gives pay lines to slots and to nothing else", () => {
    for (const { code, engine, lines } of DEMO_GAMES) {
      expect(["slot", "dice", "pick"], code).toContain(engine);
      expect(engine === "slot" ? [10, 20, 25, 40] : [undefined], code).toContain(lines);
    }
  });

  it("keeps one game under maintenance", () => {
    expect(DEMO_GAMES.filter((game) => game.underMaintenance)).toMatchObject([
      { name: "Harbour Patrol", type: "FISH" },
    ]);
  });
});

describe("the demo artwork", () => {
  const subjects = [
    ...promotions,
    ...goods,
    ...DEMO_CATALOGUE,
    ...DEMO_VENDORS.map(({ code, icon }) => ({ code: `vendor-${code}`, icon })),
  ];

  it("bundles each silhouette that is used, for one subject, and no others", () => {
    expect(Object.keys(icons).sort()).toEqual(subjects.map(({ icon }) => icon).sort());
  });

  it("draws each game and vendor as a square with its silhouette and no text", () => {
    for (const { code, icon } of subjects) {
      const artwork = drawArtwork(code);
      const outline = icons[icon]?.match(/ d="[^"]+"/)?.[0];

      expect(outline, code).toBeDefined();
      expect(artwork, code).toContain(outline);
      expect(artwork, code).toContain('viewBox="0 0 400 400"');
      expect(artwork, code).not.toMatch(/<text|undefined|NaN/);
    }
  });

  it.each(["", "no-such-game", "vendor-", "vendor-NOBODY", "LANTERN", "constructor"])(
    "draws nothing for %j",
    (code) => {
      expect(drawArtwork(code)).toBeUndefined();
    },
  );
});
