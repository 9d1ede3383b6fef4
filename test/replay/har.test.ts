import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { runScenario } from "../../src/replay/core/run-scenario";
import { jsonLines, MB } from "../../src/replay/core/scenario-format";
import { importHar } from "../../src/replay/har/import-har";
import { MAX_HAR_MB } from "../../src/replay/har/read-har";
import {
  entry,
  reply,
  SOCKETS,
  websocket,
  LOADING,
  session,
  har,
  deposit,
  log,
  missed,
} from "../support/har";
import { failures } from "../support/scenario";

const imported = (text) => importHar(Buffer.from(text));
const textOf = ({ entries }) => jsonLines(entries.map(({ value }) => value));
const CLEAN = har([...LOADING, ...session(SOCKETS.Chrome)]);

const CLEAN_WITH_LATE_FRAME = har([
  ...LOADING,
  ...session((atMs, seq, batches) =>
    SOCKETS.Chrome(atMs, seq, { ...batches, ...(atMs === 200 && { 9050: missed }) }),
  ),
]);

it.each(Object.keys(SOCKETS))("keeps the frames, outage and timing of %s", async (kind) => {
  const scenario = imported(har([...LOADING, ...session(SOCKETS[kind])]));
  const timed = scenario.steps.filter(({ verb }) => verb === "event" || verb === "link");
  expect(timed.map(({ atMs, value }) => [atMs, value[0].type ?? value])).toEqual([
    [2000, "deposit.credited"],
    [3000, "message.received"],
    [4999, "socket-down"],
    [5021, "down"],
    [9100, "up"],
    [9100, "deposit.credited"],
  ]);
  expect(scenario).toMatchObject({
    header: { route: "/member", member: { type: 1 } },
    warnings: [],
  });
  expect(textOf(scenario)).toContain("/wps/v2/messages");
  expect(textOf(scenario)).not.toMatch(/maria|secret|casino|tracker|navigate/i);

  const outcome = await runScenario(scenario);
  expect([failures(outcome), outcome.checks[1].expected]).toEqual([[], 157_00]);
});

it("begins as a visitor until the login, and keeps one log through a reload", async () => {
  const heartbeat = { epoch: "live", head: 0, events: [] };
  const scenario = imported(
    har([
      ...websocket((ms) => ms, -5_000, undefined, { [-4_900]: heartbeat }),
      ...LOADING,
      ...session(SOCKETS.Chrome),
      reply(12_000, "/wps/v2/live/snapshot", log.snapshot()),
    ]),
  );
  const logins = scenario.steps.filter(({ value }) => ["restore", "login"].includes(value.type));
  expect([scenario.header.signedIn, ...logins.map(({ atMs }) => atMs)]).toEqual([
    false,
    5021,
    5021,
  ]);
  expect(failures(await runScenario(scenario))).toEqual([]);
});

it("works out the start of a capture that began late, and says so", async () => {
  const scenario = imported(har([{ nonsense: true }, ...session(SOCKETS.Chrome)]));
  expect(scenario.header).toMatchObject({
    seq: 41,
    wallet: { balance: 100_00 },
    badges: { messages: 0 },
  });
  expect(scenario.warnings.map(({ reason }) => reason.key)).toEqual([
    "captureLate",
    "captureUnreadable",
  ]);
  expect(failures(await runScenario(scenario))).toEqual([]);
});

it.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["a frame on a socket that the page had given up", CLEAN_WITH_LATE_FRAME],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["its entries in reverse", har([...LOADING, ...session(SOCKETS.Chrome)].reverse())],
  [
    "a second tab",
    har([
      ...LOADING,
      ...session(SOCKETS.Chrome),
      { ...SOCKETS.Chrome(300, 41, { 2000: deposit })[0], pageref: "another" },
    ]),
  ],
])("reads a capture with %s like the clean one", (_name, file) => {
  expect(imported(file)).toEqual(imported(CLEAN));
});

const attached = entry(0, "/socket.io/?transport=websocket", { content: { _file: "a.jsonl" } });
it.each([
  ["", /not a HAR.*Export HAR/],
  ['{"scenario":1}', /not a HAR/],
  [CLEAN.slice(0, 2_000), /breaks off before its end/],
  [CLEAN.replace('"entries":', '"entries"'), /^line 4: broken JSON: colon expected/],
  ["[".repeat(100_000), /not a HAR/],
  [`{"log":${"[".repeat(100_000)}`, /nested over 24 levels/],
  [har(websocket(Number, 0, 41, { 1: JSON.parse("[".repeat(30) + "]".repeat(30)) })), /nested/],
  [gzipSync(CLEAN), /Unpack it first/],
  [har(LOADING), /no socket frames of Riverboat's.*reload the portal/],
  [CLEAN.replace(/"status": (\d+)/g, '"status": "$1"'), /could not be read.*: 10\./],
  [har([attached]), /in other files.*"embed"/],
  [har(websocket(() => -1, 0, 41, { 1: deposit })), /has no times/],
])("refuses the capture %# with its cause", (file, cause) => {
  expect(() => imported(file)).toThrow(cause);
});

it("refuses a capture over the limit", () => {
  expect(() => importHar(new Uint8Array(MAX_HAR_MB * MB + 1))).toThrow("limit of 250 MB");
});
