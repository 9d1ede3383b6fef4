import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { MockServer } from "../../src/replay/core/mock-server";
import { runScenario } from "../../src/replay/core/run-scenario";
import { jsonLines, MB } from "../../src/replay/core/scenario-format";
import { importHar } from "../../src/replay/har/import-har";
import { MAX_HAR_MB } from "../../src/replay/har/read-har";
import { failures } from "../support/scenario";

const START_MS = Date.parse("2026-03-01T00:00:00Z");
const TOKEN = "the-secret-token";

const source = new MockServer({ wallet: { balance: 100_00, version: 40 }, epoch: "live", seq: 41 });
source.close();
const { log, info } = source.account;
const snapshot = log.snapshot();
const batch = (type, data) => ({
  events: [log.append({ type, data })],
  epoch: "live",
  head: log.head.seq,
});
const [deposit, message, missed] = [
  batch("deposit.credited", { amount: 50_00 }),
  batch("message.received", { title: "Dear Maria" }),
  batch("deposit.credited", { amount: 7_00 }),
];

const entry = (atMs, path, response, more) => ({
  startedDateTime: new Date(START_MS + atMs).toISOString(),
  time: 20.5,
  request: {
    method: "GET",
    url: `https://casino.test${path}`,
    headers: [{ name: "Authorization", value: `Bearer ${TOKEN}` }],
    cookies: [{ name: "remember", value: TOKEN }],
  },
  response: { status: 200, ...response },
  ...more,
});
const reply = (atMs, path, value) =>
  entry(atMs, path, { content: { text: JSON.stringify({ success: true, value }) } });
const lost = (atMs, path) =>
  entry(atMs, path, { status: 0, _error: "net::ERR_INTERNET_DISCONNECTED" });

const packet = (payload) => `42${JSON.stringify(["events", payload])}`;
const hello = (seq) => `40${JSON.stringify({ token: TOKEN, epoch: "live", seq })}`;

/** Each takes the time of connecting, the cursor, and the batches by their times. */
const SOCKETS = {
  Chrome: (...given) => websocket((ms) => ms / 1000, ...given),
  Playwright: (...given) => websocket((ms) => ms, ...given),
  "long-polling": (atMs, seq, batches) => {
    const path = "/socket.io/?EIO=4&transport=polling";
    const post = entry(atMs + 30, `${path}&sid=${atMs}`, { content: { text: "ok" } });
    Object.assign(post.request, { method: "POST", postData: { text: hello(seq) } });
    return [
      entry(atMs, path, { content: { text: `0{"sid":"${atMs}"}` } }),
      post,
      ...Object.entries(batches).map(([ms, payload]) => {
        const content = { text: btoa(`2\x1e${packet(payload)}`), encoding: "base64" };
        return entry(ms - 21, `${path}&sid=${atMs}`, { content });
      }),
    ];
  },
};

function websocket(unit, atMs, seq, batches) {
  const frame = (type, ms, data) => ({ type, time: unit(START_MS + Number(ms)), opcode: 1, data });
  const _webSocketMessages = [
    frame("receive", atMs + 20, `0{"sid":"${atMs}"}`),
    frame("send", atMs + 30, hello(seq)),
    ...Object.entries(batches).map(([ms, payload]) => frame("receive", ms, packet(payload))),
  ];
  return [
    entry(atMs, "/socket.io/?EIO=4&transport=websocket", { status: 101 }, { _webSocketMessages }),
  ];
}

const LOADING = [
  entry(0, `/member?token=${TOKEN}`, { content: { mimeType: "text/html", text: "<p>" } }),
  reply(100, "/wps/v2/live/snapshot", snapshot),
  reply(100, "/wps/member/info", { ...info, userName: "maria", type: 1 }),
];
const session = (socket) => [
  ...socket(200, 41, { 2000: deposit, 3000: message }),
  reply(3_500, "/wps/v2/messages?pageNo=1&search=maria", {
    content: [
      {
        id: "m",
        title: "Dear Maria",
        content: "maria@mail.test",
        read: false,
        at: "2026-03-01T00:00:03Z",
      },
    ],
    totalPages: 1,
  }),
  lost(5_000, "/wps/v2/wallets/balance"),
  entry(5_100, "/wps/v2/wallets/balance", { status: 502, content: { text: "<h1>Bad gateway" } }),
  ...socket(9_000, 43, { 9100: missed }),
  entry(9_150, "/index.html", { content: { mimeType: "text/html", text: "<p>" } }),
  entry(9_200, "/tracker.js?user=maria", { content: { text: "maria" } }),
];

const har = (entries) => JSON.stringify({ log: { version: "1.2", entries } }, null, 2);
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
