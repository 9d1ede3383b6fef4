import { once } from "node:events";
import { connect } from "node:net";
import Fastify from "fastify";
import { describe, expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/server/config";
import { DEMO_CATALOGUE, DEMO_VENDORS } from "../../src/server/demo/catalogue";
import { limitSlowBodies } from "../../src/server/http/slow-bodies";
import { lastLetter, newName, registered, registration } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { BANK, customer } from "../support/cashier";
import { earner } from "../support/rewards";
import { range, withServer } from "../support/server";

const server = withServer({ TRUST_PROXY: "127.0.0.1" });
const register = (fields) =>
  server.send("PUT", "/wps/member/register", { body: registration(fields) });
const logIn = (username, headers) =>
  server.send("POST", "/wps/session/login", {
    body: { username, password: PASSWORD, type: "username" },
    headers,
  });

describe("typed text", () => {
  it("proves a pasted Thai number with a spaced code, which then logs in in its national form", async () => {
    const number = { mobileNum: "\u202a081-234-5678\u202c", countryDialingCode: "66" };
    const member = await registered(server, number);
    const contact = { kind: "mobile", value: number.mobileNum, countryDialingCode: "66" };
    await server.must(member.call("POST", "/wps/v2/member/contacts/code", contact));
    const verificationCode = (await lastLetter(server, "+66812345678")).code.replace(/.../, "$& ");
    const proof = { ...contact, verificationCode, currentPassword: PASSWORD };
    await server.must(member.call("PUT", "/wps/v2/member/contacts", proof));
    expect((await logIn("081-234-5678")).value.member.id).toBe(member.id);
  });

  it("names an invisible character in a name as the cause", async () => {
    expect((await register({ payeeName: "Ana\u202eCruz" })).message).toMatch(
      /^payeeName: holds an invisible/,
    );
  });

  it("takes a payee name that looks the same, keeps it as typed, and finds it in the office", async () => {
    const member = await customer(server);
    await server.query(`update members set payee_name = 'แก้ว O’Neil' where id = '${member.id}'`);
    const account = { ...BANK, number: "\u202a๐๑๒–๓๔๕๖\u202c", payeeName: "เเก้ว O'Neil" };
    await server.must(member.post("payout-accounts", account));
    expect((await member.get("/wps/v2/payout-accounts")).accounts.at(-1)).toMatchObject({
      number: expect.stringMatching(/3456$/),
      payeeName: account.payeeName,
    });
    const found = await server.must(
      server.ops("GET", `/ops/members?search=${encodeURIComponent("เเก้ว oneil")}`),
    );
    expect(found.content.map(({ id }) => id)).toEqual([member.id]);
  });

  it("finds a game however its apostrophe is typed, and by its vendor, in an older catalogue too", async () => {
    await server.query(
      "update games set name = 'Zorro’s Cove', search_text = 'zorro’s cove' where node_id = '1001'",
    );
    await server.advance(0);
    const found = async (gameName) => {
      const query = new URLSearchParams({ gameName, pageSize: 999 });
      return (await server.must(server.send("GET", `/wps/relay/GCSGAME_gameList?${query}`))).games;
    };
    for (const typed of ["Zorro's", "zorros", "ZORRO’S  cove"])
      expect(await found(typed)).toMatchObject([{ nodeId: "1001" }]);
    const [{ code, name }] = DEMO_VENDORS;
    expect((await found(name)).filter(({ vassalage }) => vassalage === code)).toHaveLength(
      DEMO_CATALOGUE.filter(({ vendor }) => vendor === code).length,
    );
  });
});

describe("behind a proxy", () => {
  it.each([
    ["a new port each time", (n) => `198.51.100.7:${40_000 + n}`],
    ["a new IPv6 address each time", (n) => `[2001:db8::${n}]:443`],
  ])("a limit for each address holds against %s", async (_name, addressOf) => {
    await server.settings({ rateLimit: true });
    onTestFinished(() => server.settings({ rateLimit: false }));
    const statuses = [];
    for (const n of range(1, 61))
      statuses.push((await logIn(newName(), { "x-forwarded-for": addressOf(n) })).status);
    expect(statuses).toEqual([...Array(60).fill(401), 429]);
  });

  it.each(["0.0.0.0/0", "10.0.0.1, ::/0"])(
    "TRUST_PROXY=%s is refused with its reason",
    (TRUST_PROXY) => {
      expect(() => readConfig({ TRUST_PROXY })).toThrow(/TRUST_PROXY.*any visitor/);
    },
  );

  it("a DELETE that has lost its body deletes nothing", async () => {
    const member = await server.member();
    await member.message("Keep me");
    await server.must(member.call("POST", "/wps/v2/messages/read", {}));
    expect((await member.call("DELETE", "/wps/v2/messages")).message).toContain("A proxy may have");
    expect((await member.get("/wps/v2/messages")).content).toHaveLength(1);
  });

  it("a body that stalls is told why, and a large one is given longer", async () => {
    const app = Fastify({ forceCloseConnections: true });
    limitSlowBodies(app, 1);
    app.post("/small", { bodyLimit: 15 }, () => ({}));
    app.post("/large", { bodyLimit: 7_000_000 }, () => ({}));
    await app.listen({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => app.close());
    const [large, small] = ["/large", "/small"].map((path) => {
      const socket = connect(app.server.address().port, "127.0.0.1").setEncoding("utf8");
      socket.write(
        `POST ${path} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{`,
      );
      return socket;
    });
    expect((await once(small, "data"))[0]).toMatch(/^HTTP\/1.1 408[^]*request_timeout/);
    large.write("}");
    expect((await once(large, "data"))[0]).toMatch(/^HTTP\/1.1 200/);
  });
});

it.each(["Asia/Saigon", "Etc/GMT-14", "Pacific/Pago_Pago"])(
  "names a rebate's day in %s as records do",
  async (timeZone) => {
    await server.settings({ timeZone });
    const member = await earner(server, { balance: 100_00 });
    await member.stake(100_00);
    const { days } = await member.record("bets", { preset: "today" });
    expect((await member.get("/wps/v2/rebate")).days).toMatchObject([{ id: days.from }]);
  },
);
