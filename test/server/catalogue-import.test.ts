import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { SECRETS } from "../support/api";
import { fetchAs } from "../support/cashier";
import { range, withServer } from "../support/server";

const server = withServer();
const SAMPLE = readFileSync("docs/catalogue.csv", "utf8");

const send = (step, file, more) =>
  server.ops("POST", `/ops/catalogue/${step}`, {
    data: Buffer.from(file).toString("base64"),
    ...more,
  });
const preview = (file, more) => server.must(send("preview", file, more));
const games = async (search) =>
  (await server.must(server.ops("GET", `/ops/games?search=${search}`))).content;
const lobby = async (query) =>
  (await server.must(server.send("GET", `/wps/relay/GCSGAME_gameList?${query}`))).games;

describe("a file as a spreadsheet saves it", () => {
  const separated = (separator) => SAMPLE.replace(/,(?! )/g, separator);
  const drafts = ({ games: rows }) => rows.map(({ row, ...draft }) => draft);

  it.each([
    ["a BOM and CRLF", `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`],
    ["semicolons and decimal commas", separated(";").replace(/(\d)\.(\d)/g, "$1,$2")],
    ["a line that names the separator", `sep=;\n${separated(";")}`],
    ["Windows-874", iconv.encode(SAMPLE, "windows-874"), "windows-874"],
    ["UTF-16 with tabs", iconv.encode(separated("\t"), "utf-16le", { addBOM: true })],
    ["UTF-16 with no BOM", iconv.encode(SAMPLE, "utf-16be"), "utf-16be"],
    ["a BOM against the chosen encoding", `\ufeff${SAMPLE}`, "windows-1252"],
    ["other headings", SAMPLE.replace(/^.*/, (row) => row.toUpperCase().replaceAll("_", " "))],
    ["a title and empty rows", `Games for May,,\n\n${SAMPLE.replaceAll("\n", "\n,,,\n\n")}`],
    ["other words", SAMPLE.replaceAll("yes", "TRUE").replace("1000.00", '"₱1,000"')],
  ])("reads the same with %s", async (_how, file, encoding) => {
    const [clean, other] = [await preview(SAMPLE), await preview(file, { encoding })];
    expect(clean.games[1]).toMatchObject({
      name: "Harbour Lights, Deluxe",
      names: { TH: "แสงไฟท่าเรือ" },
      minBet: 2_50,
      returnPpm: 957_200,
      provider: "sandbox",
    });
    expect([other.problems, drafts(other)]).toEqual([[], drafts(clean)]);
  });

  it.each([
    ["Café Niño", "windows-1252"],
    ["มังกรทอง", "windows-874"],
    ["Café Niño", "utf-16le"],
  ])("refuses %s in %s until the encoding is chosen", async (name, encoding) => {
    const file = iconv.encode(`code,name,type,vendor\ncafe,${name},RNG,V`, encoding);
    expect((await send("import", file)).message).toContain("choose the file's encoding");
    expect((await preview(file, { encoding })).games[0].name).toBe(name);
  });
});

it.each([
  ["b,B,POKER,V,1", 'row 4, type: "POKER" must be one of RNG, LIVE'],
  ["b,B,RNG,V,1.0005", 'row 4, min_bet: "1.0005" must be an amount such as 10.00'],
  ["b,B,RNG,V,1.005", 'row 4, min_bet: "1.005" could have decimals or thousands'],
  ["b,,RNG,V,1", "row 4, name: needs a value"],
  ["GOOD,B,RNG,V,1", 'row 4, code: "GOOD" is also in row 2'],
  ["1.2E+11,B,RNG,V,1", 'row 4, code: "1.2E+11" must be'],
  ["b,?????,RNG,V,1", 'row 4, name: "?????" lost its letters'],
  ["b,B,RNG,V,1,000", 'row 4: "000" stands under no heading'],
  ["b,B,RNG", "row 4, vendor: the file ends before this column"],
  ['b,"B,RNG,V,1\nc,C,RNG,V,1', "row 4: a quotation mark that opens here is never closed"],
])("imports nothing of a file with %j", async (row, message) => {
  const reply = await send("import", `code,name,type,vendor,min_bet\ngood,Good,RNG,V,1\n\n${row}`);
  expect([reply.errorCode, reply.value.problemCount]).toEqual(["invalid_catalogue", 1]);
  expect(reply.message).toContain(message);
  expect(await games("good")).toEqual([]);
});

it.each([
  ["noHeader", ""],
  ["noGames", "code,name\n\n"],
  ["notText", "PK\x03\x04"],
  ["repeatedColumn", "code,name,Game name\na,b,c"],
  ["tooLarge", "x".repeat(4 * 1024 * 1024 + 1)],
  ["tooManyRows", ["code,hot", ...range(0, 10_000).map((n) => `${n},no`)].join("\n")],
])("names %s as the fault of a whole file", async (cause, file) => {
  expect((await preview(file)).problems).toMatchObject([{ cause }]);
});

it("imports games that can be played, and then changes only what a later file names", async () => {
  expect(await preview(SAMPLE)).toMatchObject({ added: 4, newVendors: ["MARIGOLD", "DRIFTLINE"] });
  expect(await games("marigold")).toEqual([]);
  await server.must(send("import", SAMPLE));

  const [game] = await lobby(`language=TH&gameName=${encodeURIComponent("โคมดอกบัว")}`);
  expect(game).toMatchObject({ gameName: "โคมดอกบัว", vendorName: "Marigold Studio", isHot: 1 });
  const member = await server.member();
  const launch = () => member.call("POST", "/wps/game/launchGame", { nodeId: game.nodeId });
  expect((await launch()).status).toBe(200);
  expect(JSON.stringify(await member.get("/wps/relay/GLS2_roomList"))).toContain("evening-five");

  const [before] = await games("lotus-lanterns");
  const change = await server.must(send("import", "Code;Enabled;Notes\nLOTUS-LANTERNS;no;Later"));
  expect(change).toMatchObject({ added: 0, changed: 1, ignoredColumns: ["Notes"] });
  expect(await games("lotus-lanterns")).toEqual([{ ...before, enabled: false }]);
  expect(await lobby("vassalage=MARIGOLD")).toHaveLength(1);
  expect((await launch()).errorCode).toBe("game_not_found");
  expect((await preview("code,draw_minutes\nevening-five,10")).problems[0].cause).toBe("fixed");
});

it("edits one game, and exports a file that imports as no change", async () => {
  const draft = { code: "sum", name: "=1+1", gameType: "MINI", vendor: "V", provider: "other" };
  const { id } = await server.must(server.ops("POST", "/ops/games", draft));
  expect((await server.ops("POST", "/ops/games", draft)).errorCode).toBe("game_exists");
  const replace = (change) => server.ops("PUT", `/ops/games/${id}`, { ...draft, ...change });
  expect((await replace({ code: "other" })).message).toMatch(/^code: /);
  await server.must(replace({ names: { JA: "合計" } }));

  const response = await fetchAs(server, SECRETS.OPERATOR_KEY, "/ops/games?format=csv");
  const file = Buffer.from(await response.arrayBuffer());
  expect(file.toString()).toContain("sum,'=1+1,");
  const again = await preview(file);
  expect(again).toMatchObject({ added: 0, games: [], problems: [], missingProviders: ["other"] });
  expect(again.unchanged).toBeGreaterThan(300);
});
