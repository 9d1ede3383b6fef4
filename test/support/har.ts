import { MockServer } from "../../src/replay/core/mock-server";

// One session of the portal, as each kind of tool captures it.

const START_MS = Date.parse("2026-03-01T00:00:00Z");
const TOKEN = "the-secret-token";

const source = new MockServer({ wallet: { balance: 100_00, version: 40 }, epoch: "live", seq: 41 });
source.close();
export const { log, info } = source.account;
const snapshot = log.snapshot();
const batch = (type, data) => ({
  events: [log.append({ type, data })],
  epoch: "live",
  head: log.head.seq,
});
export const [deposit, message, missed] = [
  batch("deposit.credited", { amount: 50_00 }),
  batch("message.received", { title: "Dear Maria" }),
  batch("deposit.credited", { amount: 7_00 }),
];

export const entry = (atMs, path, response, more) => ({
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
export const reply = (atMs, path, value) =>
  entry(atMs, path, { content: { text: JSON.stringify({ success: true, value }) } });
const lost = (atMs, path) =>
  entry(atMs, path, { status: 0, _error: "net::ERR_INTERNET_DISCONNECTED" });

const packet = (payload) => `42${JSON.stringify(["events", payload])}`;
const hello = (seq) => `40${JSON.stringify({ token: TOKEN, epoch: "live", seq })}`;

/** Each takes the time of connecting, the cursor, and the batches by their times. */
export const SOCKETS = {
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

export function websocket(unit, atMs, seq, batches) {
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

export const LOADING = [
  entry(0, `/member?token=${TOKEN}`, { content: { mimeType: "text/html", text: "<p>" } }),
  reply(100, "/wps/v2/live/snapshot", snapshot),
  reply(100, "/wps/member/info", { ...info, userName: "maria", type: 1 }),
];
export const session = (socket) => [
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

export const har = (entries) => JSON.stringify({ log: { version: "1.2", entries } }, null, 2);
