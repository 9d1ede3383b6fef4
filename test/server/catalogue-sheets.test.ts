import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { planImport } from "../../src/server/modules/catalogue/editing/plan-import";

const HEAD = "code,name,type,vendor,min_bet,lines\n";
const EMPTY = {
  games: [],
  vendors: [],
  providers: ["acme"],
  currency: { code: "PHP", decimals: 2 },
};
const plan = (text, present) => planImport(Buffer.from(text), undefined, { ...EMPTY, ...present });
const causes = ({ preview }) => preview.problems.map(({ row, cause }) => `${row} ${cause}`);
const amounts = (...cells) =>
  plan(HEAD + cells.map((cell, n) => `g${n},Game,RNG,V,"${cell}",\n`).join(""));

it("reads an amount the same in every format of a spreadsheet", () => {
  const formats = [
    (value) => value.toFixed(2),
    (value) => value.toFixed(4),
    (value) => value.toExponential(8).toUpperCase().replace(/[+-]/, "$&0"),
    (value) => value.toExponential(8).replace(".", ","),
    ...["en", "de", "fr", "th-u-nu-thai"].map(
      (locale) => (value) => value.toLocaleString(locale, { minimumFractionDigits: 2 }),
    ),
  ];
  const property = fc.property(
    fc.integer({ min: 1, max: 99_999_999 }),
    fc.constantFrom(...formats),
    (minor, format) => {
      expect(amounts(format(minor / 100)).games.map(({ minBet }) => minBet)).toEqual([minor]);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 300 });
});

it.each([
  [
    ["1.00E+00", "0.100", "2,500"],
    [1_00, 10, 2_500_00],
  ],
  [
    ["0,100", "1,50"],
    [10, 1_50],
  ],
  [
    ["2.500", "1.50"],
    [2_50, 1_50],
  ],
])("reads the amounts %j", (cells, expected) => {
  expect(amounts(...cells).games.map(({ minBet }) => minBet)).toEqual(expected);
});

it.each([
  [["2,500", "1,50"], "unclearMark"],
  [["2.500", "1,50"], "unclearMark"],
  [["2.500"], "unclearMark"],
  [["0.105"], "notAmount"],
  [["#DIV/0!"], "sheetError"],
])("names the cause for the amounts %j", (cells, cause) => {
  expect(causes(amounts(...cells))).toEqual([`2 ${cause}`]);
});

it("takes the quotes off a cell with a space after it, and no error for a name", () => {
  expect(plan(`${HEAD}a,"Harbour, Deluxe" ,RNG,V,,\n`).games).toMatchObject([
    { name: "Harbour, Deluxe" },
  ]);
  expect(plan(`${HEAD}a,The 5" Reel,RNG,V,,\n`).games).toMatchObject([{ name: 'The 5" Reel' }]);
  expect(causes(plan(`${HEAD}a,#N/A,RNG,V,,\n`))).toEqual(["2 sheetError"]);
});

it.each([
  ["0017", "17"],
  ["1.10", "1.1"],
  ["1E3", "1000"],
  ["3-4", "4-Mar"],
])("adds no second game for the code %s saved as %s", (code, saved) => {
  const games = plan(`${HEAD}${code},Game,RNG,V,,\n`).games.map((game) => ({ ...game, id: "1" }));
  expect(causes(plan(`${HEAD}${saved},Game,RNG,V,,\n`, { games }))).toEqual(["2 rewrittenCode"]);
  expect(
    plan(`${HEAD}${saved},Game,RNG,V,,\n${code},Game,RNG,V,,\n`, { games }).preview,
  ).toMatchObject({ added: 1, problems: [] });
});

it("takes rows that lack their empty cells, but not a file that is cut", () => {
  expect(plan(`${HEAD}a,A,RNG,V\nb,B,RNG,V,1`).preview).toMatchObject({ added: 2, problems: [] });
  expect(causes(plan(`${HEAD}a,A,RNG,V,1,20\nb,B,RNG,V,1`))).toEqual(["3 missingCells"]);
});

it("passes over a million empty rows, counting them, and stops at too many that are not empty", () => {
  const game = "a,A,RNG,V,,\n";
  for (const row of ["\n", ",,\n"])
    expect(plan(HEAD + game + row.repeat(1e6)).preview.added).toBe(1);
  expect(causes(plan(`${HEAD}${"\n".repeat(1e6)}a,,RNG,V,,\n`))).toEqual(["1000002 required"]);
  expect(causes(plan(HEAD + game.repeat(1e5)))).toEqual(["null tooManyRows"]);
});

it("does not hang on a vast heading or amount", () => {
  const { ignoredColumns } = plan(`code,name,${"(".repeat(2e6)}\na,A\n`).preview;
  expect(ignoredColumns).toHaveLength(1);
  expect(causes(amounts(`2.${"0".repeat(2e6)}1`))).toEqual(["2 notAmount"]);
});

it("imports the template before any provider is set up, and gives its games to the first", () => {
  const template = readFileSync("docs/catalogue.csv", "utf8");
  const first = plan(template, { providers: [] });
  expect(first.preview).toMatchObject({ added: 4, problems: [], missingProviders: ["unassigned"] });
  const second = plan(template, { games: first.games });
  expect([
    causes(second),
    second.preview.games.filter(({ provider }) => provider === "acme").length,
  ]).toEqual([[], 3]);
});
