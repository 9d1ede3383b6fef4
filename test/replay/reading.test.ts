import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readScenario } from "../../src/replay/core/read-scenario";
import { MAX_FILE_MB, MB } from "../../src/replay/core/scenario-format";
import { spell } from "../../src/replay/core/wording";
import { HEADER, jsonl } from "../support/scenario";

const clean = readFileSync("test/scenarios/messages.jsonl", "utf8").replace(
  '"at":4000',
  '"at":4001',
);
const lines = clean.trim().split("\n");
const values = lines.map((line) => JSON.parse(line));
const crlf = clean.replaceAll("\n", "\r\n");

function meaning(file) {
  const { header, steps } = readScenario(Buffer.from(file));
  return { header, steps: steps.map(({ line: _line, ...step }) => step) };
}

it.each([
  ["a BOM", `\ufeff${clean}`],
  ["CRLF", crlf],
  ["CR", clean.replaceAll("\n", "\r")],
  ["no last line end", clean.trim()],
  ["UTF-16 from PowerShell", Buffer.from(`\ufeff${crlf}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from(crlf, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
  ["big-endian UTF-16 with no mark", Buffer.from(clean, "utf16le").swap16()],
  ["blank and indented lines", `\n \t\n${lines.join("\n\n  ")}`],
  ["comment lines", `\ufeff// {"scenario":2}\n${lines.join("\n  // it's {\n")}`],
  ["comments after lines", lines.join(' // or "this"\n')],
  ["commas after lines", lines.join(",\n")],
  ["lines in reverse", lines.toReversed().join("\n")],
  ["a pretty-printed array", JSON.stringify(values, null, 2)],
  ["an array with comments", `// Mine\n[\n${lines.join(", // next\n")},\n]`],
  ["pretty-printed objects", values.map((value) => JSON.stringify(value, null, 2)).join("\n")],
])("reads a file with %s like the clean one", (_name, file) => {
  expect(meaning(file)).toEqual(meaning(clean));
});

describe("a bad line is refused with its number and its cause", () => {
  const event = (data, type = "deposit.credited") =>
    JSON.stringify({ at: 1, event: { type, data } });

  it.each([
    ['{"at":1,"link":"up"', "broken JSON: close brace expected"],
    ['{"at":1,"event":', "broken JSON"],
    ["{'at':1}", "straight double quotes"],
    ["at 1000 link down", "broken JSON"],
    ['{"at":1,"link":"up"} {"at":2,"link":"up"}', "end of line expected"],
    ["42", "a line must be an object"],
    ['{"at":1,"evnt":{}}', 'unknown verb "evnt". Did you mean "event"?'],
    ['{"at":1}', "there is no verb"],
    ['{"at":1,"link":"up","action":"refresh"}', "each need a line of their own"],
    ['{"link":"up"}', "at is missing"],
    ['{"at":"1s","link":"up"}', 'at is "1s"'],
    ['{"at":-1,"link":"up"}', "at is -1"],
    ['{"at":1e15,"link":"up"}', "Too big"],
    ['{"at":1,"times":500000,"link":"up"}', "limit of 500000 steps"],
    ['{"at":1,"link":"sideways"}', "Use one of: up, socket-down, down"],
    ['{"at":1,"action":"dance"}', 'unknown action.type "dance"'],
    ['{"at":1,"latest":{"topic":"weather","data":{}}}', 'unknown latest.topic "weather"'],
    ['{"at":1,"latest":{"topic":"winners","data":[{"winAmount":"x"}]}}', "list.0.winAmount"],
    ['{"at":1,"reply":{"path":"/wps/v2/wallet/balance"}}', 'mean "/wps/v2/wallets/balance"?'],
    [event({}, "deposit.credit"), 'Did you mean "deposit.credited"?'],
    [event({ amount: 10.5 }), "Amounts are in minor units"],
    [event({ amount: "5" }), 'data.amount is "5"'],
    [event({ amount: -100_01 }, "wallet.changed"), "data.wallet.balance is -1"],
    ['{"at":1,"event":{"type":"deposit.failed","amount":1}}', 'event has no field "amount"'],
    ['{"at":1,"expect":{}}', "expect names no path"],
    ['{"at":1,"expect":{"wallet.held":1,"wallet.held":0}}', '"wallet.held" is given twice'],
    ['{"at":1,"expect":{"walet.balance":1}}', 'Did you mean "wallet"?'],
    ['{"at":1,"expect":{"wallet.balance.x":null}}', "unknown expect path"],
    ['{"at":1,"expect":{"wallet":{"balanse":1}}}', 'unknown expect path "wallet.balanse"'],
    ['{"at":1,"expect":{"salary.last.amout":1}}', 'Did you mean "amount"?'],
    ['{"at":1,"expect":{"notices.0.event.data.nonsense":1}}', "unknown expect path"],
    ['{"at":1,"expect":{"wallet.constructor":1}}', "unknown expect path"],
    ['{"at":1,"expect":{"wallet.balance":{"atleast":1}}}', 'Did you mean "atLeast"?'],
    ['{"at":1,"expect":{"wallet.balance":{"atLeast":"1"}}}', 'wallet.balance.atLeast is "1"'],
    ['{"at":1,"expect":{"notices":{"contains":{"typ":"x"}}}}', 'Did you mean "type"?'],
    ['{"at":1,"see":{"absent":true}}', "see needs a role, a label, a text or a testId"],
    ['{"at":1,"click":{"name":"Deposit"}}', "needs a role beside it"],
    ['{"at":1,"click":{"text":"a","within":{}}}', "click.within needs a role"],
    ['{"at":1,"fill":{"label":"Amount"}}', "fill.value is missing"],
    ['{"scenario":1}', "a second scenario"],
    [`{"at":1,"frame":["x",${"[".repeat(50_000)}${"]".repeat(50_000)}]}`, "nested over 32"],
  ])("%#: %.60s", (line, cause) => {
    const sound = jsonl({ at: 0, link: "up" });
    const read = () => readScenario(`${jsonl(HEADER)}\n// A comment\n${sound}${line}\n${sound}`);
    expect(read).toThrow(/^line 5: /);
    expect(read).toThrow(cause);
  });
});

it.each([
  ["", "line 1: the file is empty"],
  ['{"log":{"entries":[]}}', "Make a scenario of it with riverboat import"],
  ['{"at":0,"link":"up"}', "line 1: this is not a scenario"],
  ['\n{"scenario":2,"wallet":[]}\n{"new":1}', "line 2: the file is of format version 2"],
  ['{"scenario":1,"wallet":{"balanse":1}}', 'line 1: wallet has no field "balanse"'],
  ['[\n{"scenario":1},\n{"at":0,"link":"up"}\n{"at":1,"link":"up"}\n]', "line 3: broken JSON"],
  ['[\n{"scenario":1},\n{\n"at":0,\n"nap":1\n}\n]', "line 3: unknown verb"],
  [
    Buffer.from('{"scenario":1}\n{"at":0,"note":"Peña"}', "latin1"),
    "line 2: the text is not valid",
  ],
])("refuses the file %#", (file, message) => {
  expect(() => readScenario(file)).toThrow(message);
});

it("refuses a file over the limit", () => {
  expect(() => readScenario(new Uint8Array(MAX_FILE_MB * MB + 1))).toThrow("limit of 50 MB");
});

const warningsOf = (...lines) =>
  readScenario(jsonl(...lines)).warnings.map(({ line, reason }) => ({
    line,
    message: spell(reason),
  }));

it("warns of a sound frame that a poll will undo, and of no other", () => {
  const wallet = { balance: 1, held: 0, currency: "PHP", epoch: "epoch-1", version: 1 };
  const data = { id: "d", amount: 1, wallet };
  const events = [{ seq: 1, type: "deposit.credited", at: "2026-01-01T00:00:00Z", data }];
  const frame = { at: 0, frame: ["events", { epoch: "epoch-1", head: 1, events }] };
  const [event, see] = [
    { at: 0, event: { type: "deposit.credited" } },
    { at: 1, see: "Home" },
  ];

  expect(warningsOf(HEADER, frame, see)).toEqual([
    { line: 2, message: expect.stringContaining("a later poll will undo it") },
  ]);
  expect([warningsOf(HEADER, frame, event, see), warningsOf(HEADER, event, frame, see)]).toEqual([
    [],
    [],
  ]);
});

it("warns of fields that it ignores, and of a scenario that checks nothing", () => {
  const event = { type: "deposit.credited", data: { amout: 1 } };
  expect(warningsOf({ ...HEADER, walet: {} }, { at: 0, event }, { at: 1, event })).toEqual([
    { line: 1, message: expect.stringContaining('Did you mean "wallet"?') },
    { line: 2, message: expect.stringContaining('Did you mean "amount"?') },
    { message: expect.stringContaining("has no expect") },
  ]);
});

it("takes a start with a space in place of the T", () => {
  const { header } = readScenario(Buffer.from('{"scenario":1,"startsAt":"2026-03-04 00:00:00Z"}'));
  expect(header.startsAt).toBe("2026-03-04T00:00:00Z");
});
