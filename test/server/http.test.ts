import { describe, expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { addressCall, callName } from "../../src/protocol/call";
import { PASSWORD, SECRETS } from "../support/api";
import { freshDatabase, serve, withServer } from "../support/server";

const server = withServer();
const failure = (status, errorCode) => ({
  status,
  success: false,
  errorCode,
  message: expect.any(String),
});

it("serves every declared call, to those whom its declaration names and to no one else", async () => {
  const [trial, member, agent] = await Promise.all(
    [4, 0, 1].map((type) => server.member({ type })),
  );
  const wrong = [];

  for (const call of ALL_CALLS) {
    const { path } = addressCall(call, { provider: "sandbox", id: "x", depositId: "x" });
    const tokens = {
      visitor: undefined,
      trial: trial.token,
      member: member.token,
      agent: agent.token,
    };
    if (path.endsWith("/logout")) {
      for (const [role, { username }] of Object.entries({ trial, member, agent }))
        tokens[role] = await server.login(username);
    }
    // The operator key means nothing to the other calls, so there it counts as no login.
    for (const [role, token] of Object.entries({ ...tokens, operator: SECRETS.OPERATOR_KEY })) {
      const { status, errorCode } = await server.send(call.method, path, { token });
      const allowed = call.access.includes(role) || call.access.includes("visitor");
      const admitted = status !== 401 && status !== 403;
      if (admitted !== allowed || status >= 500 || errorCode === "no_such_call") {
        wrong.push(`${callName(call)} as ${role}: ${status} ${errorCode}`);
      }
    }
  }
  expect(ALL_CALLS.length).toBeGreaterThan(30);
  expect(wrong).toEqual([]);
});

it("answers every read in the shape that it declares", async () => {
  const agent = await server.member({ type: 1, balance: 5_00 });
  const player = await server.member({ uplineId: agent.id, balance: 5_00 });
  await (await player.play()).round(1_00, 2_00);
  await agent.message("Hello");

  const reads = ALL_CALLS.filter(
    ({ method, request }) => method === "GET" && request.safeParse({}).success,
  );
  for (const { path, response, access } of reads) {
    const value = await (access.includes("operator")
      ? server.must(server.ops("GET", path))
      : agent.get(path));
    expect(response.parse(value), path).toEqual(value);
  }
});

describe("a bad body", () => {
  const adjustment = (memberId, rest = "") =>
    `{"memberId":"${memberId}","amount":100,"reason":"x"${rest}}`;

  it.each([
    ["cut short", (id) => adjustment(id).slice(0, -1), 400, "invalid_json"],
    [
      "not UTF-8",
      (id) => Buffer.from(adjustment(id, ',"x":"\xff"'), "latin1"),
      400,
      "invalid_json",
    ],
    ["an array", () => "[]", 400, "invalid_request"],
    ["null", () => "null", 400, "invalid_request"],
    [
      "nested 20,000 deep",
      (id) => adjustment(id, `,"x":${"[".repeat(20_000)}${"]".repeat(20_000)}`),
      400,
      "body_too_deep",
    ],
    ["over 64 KiB", (id) => adjustment(id, `,"x":"${"y".repeat(70_000)}"`), 413, "body_too_large"],
    ["a fraction", (id) => adjustment(id, ',"amount":1.5'), 400, "invalid_request"],
    ["an amount as text", (id) => adjustment(id, ',"amount":"100"'), 400, "invalid_request"],
    ["over 10^12", (id) => adjustment(id, ',"amount":1000000000001'), 400, "invalid_request"],
    ["zero", (id) => adjustment(id, ',"amount":0'), 400, "invalid_request"],
    ["a NUL", (id) => adjustment(id, ',"reason":"a\\u0000"'), 400, "invalid_request"],
    [
      "half a surrogate pair",
      (id) => adjustment(id, ',"reason":"\\ud800"'),
      400,
      "invalid_request",
    ],
    ["for no member", () => adjustment("nobody"), 404, "member_not_found"],
  ])("that is %s is refused and changes nothing", async (_case, bodyFor, status, code) => {
    const member = await server.member();
    const request = { raw: bodyFor(member.id), token: SECRETS.OPERATOR_KEY, key: member.id };
    expect(await server.send("POST", "/ops/adjustments", request)).toEqual(failure(status, code));
    expect((await member.snapshot()).seq).toBe(0);
  });

  it("is told which field is wrong", async () => {
    const { message } = await server.ops("POST", "/ops/members", {
      username: "1a",
      password: "short",
    });
    expect(message).toMatch(/^username: must be 4 to 16 .*; password: Too small/);
  });

  it("may hold any number of brackets inside its text", async () => {
    const member = await server.member();
    await member.message("Brackets", `\\"${"[{".repeat(50)}`);
    expect((await member.snapshot()).badges.messages).toBe(1);
  });

  it("of another type is refused", async () => {
    const request = { raw: "a=b", headers: { "content-type": "text/plain" } };
    expect(await server.send("POST", "/wps/session/login", request)).toEqual(
      failure(415, "unsupported_media_type"),
    );
  });
});

it("answers an unknown or unreadable path with an error code", async () => {
  expect(await server.send("GET", "/wps/nothing")).toEqual(failure(404, "no_such_call"));
  expect(await server.send("GET", "/wps/v2/deposits/%zz")).toEqual(failure(400, "invalid_request"));
});

describe("logging in", () => {
  const login = (username, password) =>
    server.send("POST", "/wps/session/login", { body: { username, password, type: "username" } });

  it("ignores the username's case, and stores neither password nor token", async () => {
    const { id, token } = await server.member({ username: "MixedCase" });
    expect((await login(" mixedcase ", PASSWORD)).success).toBe(true);
    expect(
      await server.ops("POST", "/ops/members", { username: "MIXEDCASE", password: PASSWORD }),
    ).toEqual(failure(409, "username_taken"));

    const stored = JSON.stringify(
      await server.query(
        `select * from members m join logins l on l.member_id = m.id where m.id = '${id}'`,
      ),
    );
    expect(stored).toContain("$argon2id$");
    expect([stored.includes(token), stored.includes(PASSWORD)]).toEqual([false, false]);
  });

  it("answers the same for a wrong password, an unknown name and a simulated player", async () => {
    const replies = await Promise.all(
      ["demoplayer", "nobodyhere", "luckyheron"].map((name) => login(name, "wrong password")),
    );
    expect(replies).toEqual(
      Array(3).fill({ ...replies[0], ...failure(401, "invalid_credentials") }),
    );
  });

  it("is limited while the rateLimit setting is on", async () => {
    await server.settings({ rateLimit: true });
    const statuses = [];
    for (let tries = 0; tries < 61; tries++) statuses.push((await login("", "")).status);
    await server.settings({ rateLimit: false });
    expect(statuses.indexOf(429)).toBe(60);
    expect((await login("", "")).status).toBe(400);
  });
});

it.each([
  [{ timeZone: "Mars/Olympus" }, "timeZone"],
  [{ botChek: false }, "botChek"],
  [{ minDeposit: 60_000_00 }, "minDeposit"],
  [{ currency: "THB" }, "currency"],
])("refuses the setting %j by name, and keeps the old ones", async (change, name) => {
  const before = await server.settings({});
  const { success, message } = await server.ops("PATCH", "/ops/settings", {
    brand: "Changed",
    ...change,
  });
  expect([success, message]).toEqual([false, expect.stringContaining(name)]);
  expect(await server.settings({})).toEqual(before);
});

it("has no demo data and no sandbox in production, whose database a demo may not open", async () => {
  const database = await freshDatabase();
  const production = await serve({ ...database, MODE: "production" });
  const replies = await Promise.all([
    production.send("GET", "/sandbox/demo"),
    production.pay({ id: "x", amount: 1 }),
  ]);
  const members = await production.query("select id from members");
  await production.stop();

  expect(replies).toEqual(Array(2).fill(failure(404, "no_such_call")));
  expect(members).toEqual([]);
  await expect(serve(database)).rejects.toThrow(
    "MODE is demo, but this database was made for production.",
  );
});

it("believes a forwarding header only from a proxy that it is told to trust", async () => {
  const trusting = await serve({
    ...(await freshDatabase({ seeded: true })),
    TRUST_PROXY: "127.0.0.0/8",
  });
  const originSeenBy = async ({ member, send }) => {
    const { token } = await member();
    const headers = { "x-forwarded-host": "portal.example", "x-forwarded-proto": "https" };
    const { value } = await send("POST", "/wps/game/launchGame", {
      token,
      headers,
      body: { nodeId: "1001" },
    });
    return new URL(value.url).origin;
  };
  const origins = [await originSeenBy(server), await originSeenBy(trusting)];
  await trusting.stop();
  expect(origins).toEqual([server.url, "https://portal.example"]);
});
