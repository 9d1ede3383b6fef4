import { randomUUID } from "node:crypto";
import { describe, expect, it, onTestFinished } from "vitest";
import english from "../../locales/office/en.json";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { callName } from "../../src/protocol/call";
import { readSubject } from "../../src/server/modules/office/oversight/subjects";
import { sentenceKey } from "../../src/server/modules/office/oversight/summary";
import { PASSWORD, SECRETS } from "../support/api";
import { customer, decide, fetchAs } from "../support/cashier";
import { claim, operator, OPERATOR_PASSWORD, totpOf } from "../support/operators";
import { withServer } from "../support/server";

const server = withServer();
const log = async (query) =>
  (await server.must(server.ops("GET", `/ops/log?${new URLSearchParams(query)}`))).content;

describe("an operator's account", () => {
  it("is set up once, and then needs the password and a fresh code", async () => {
    const ana = await operator(server, "Ana");
    expect((await ana.call("GET", "/ops/session")).value).toEqual({ name: "ana", role: "owner" });
    const again = await server.send("POST", "/ops/setup/read", { body: ana });
    expect(again.errorCode).toBe("invalid_setup_link");

    for (const wrong of [{ password: "another" }, { totp: ana.totp }, { name: "nobody" }])
      expect((await ana.login(wrong)).errorCode).toBe("invalid_operator_login");
    const totp = totpOf(ana.secret, 1);
    const { token } = await server.must(ana.login({ name: "ANA", totp }));
    expect((await ana.login({ totp })).status).toBe(401);

    expect((await server.send("GET", "/ops/audit", { token })).status).toBe(200);
    expect((await server.send("GET", "/wps/member/info", { token })).status).toBe(401);
    await server.send("DELETE", "/ops/session", { token });
    expect((await server.send("GET", "/ops/audit", { token })).status).toBe(401);
  });

  it("locks after five wrong tries", async () => {
    const ben = await operator(server, "ben");
    for (let tries = 0; tries < 5; tries++) await ben.login({ totp: "abc" });
    expect((await ben.login()).errorCode).toBe("temporarily_locked");
  });

  it("is signed out by a disable, and comes back only through a reset", async () => {
    const cara = await operator(server, "cara");
    expect((await cara.call("POST", "/ops/operators/cara/disable")).errorCode).toBe("own_account");
    expect((await cara.call("POST", "/ops/operators", { name: "CARA" })).status).toBe(409);

    await server.must(server.ops("POST", "/ops/operators/cara/disable"));
    expect([(await cara.call("GET", "/ops/audit")).status, (await cara.login()).status]).toEqual([
      401, 401,
    ]);
    const link = await server.must(server.ops("POST", "/ops/operators/cara/reset"));
    expect((await cara.login()).status).toBe(401);
    expect((await (await claim(server, link)).call("GET", "/ops/audit")).status).toBe(200);
  });

  it("cannot be claimed after a day, and its login ends by itself", async () => {
    const dan = await operator(server, "dan");
    const link = await server.must(server.ops("POST", "/ops/operators", { name: "late" }));
    await server.query("update operators set setup_expires_at = now()");
    await server.query("update operator_logins set expires_at = now()");
    await expect(claim(server, link)).rejects.toThrow("invalid_setup_link");
    expect((await dan.call("GET", "/ops/audit")).status).toBe(401);
  });

  it("locks when idle, whatever it reads meanwhile, until the password is given", async () => {
    const ivo = await operator(server, "ivo");
    const wait = () =>
      server.query("update operator_logins set active_at = active_at - interval '20 min'");
    const read = async () => (await ivo.call("GET", "/ops/members")).errorCode;
    const post = async (path, body) =>
      (await ivo.call("POST", `/ops/session/${path}`, body)).errorCode;
    await wait();
    await post("activity");
    await wait();
    expect(await read()).toBeUndefined();
    await wait();
    expect([await read(), await post("activity")]).toEqual(["operator_locked", "operator_locked"]);
    expect([await post("unlock", { password: "a guess" }), await read()]).toEqual([
      "wrong_password",
      "operator_locked",
    ]);
    await post("unlock", { password: OPERATOR_PASSWORD });
    expect(await read()).toBeUndefined();
  });

  it("ends its other logins with a change of password", async () => {
    const eve = await operator(server, "eve");
    const { token } = await server.must(eve.login());
    const change = (oldPassword) =>
      eve.call("PUT", "/ops/session/password", { oldPassword, newPassword: "a newer pass phrase" });
    expect((await change("not this")).errorCode).toBe("wrong_password");
    await server.must(change(OPERATOR_PASSWORD));
    expect((await server.send("GET", "/ops/audit", { token })).status).toBe(401);
    expect((await eve.call("GET", "/ops/audit")).status).toBe(200);
  });

  it("can sign in during maintenance and from a blocked address, to undo them", async () => {
    const fay = await operator(server, "fay");
    await server.settings({ maintenance: true, blockedRanges: ["127.0.0.0/8"] });
    onTestFinished(() => server.settings({ maintenance: false, blockedRanges: [] }));
    expect((await server.send("GET", "/wps/v2/seal-key")).status).toBe(200);
    expect((await fay.login()).status).toBe(200);
  });

  it("is ready in a demo, until it is disabled", async () => {
    const { token } = await server.must(server.send("POST", "/ops/session/demo"));
    expect((await server.send("GET", "/ops/session", { token })).value.name).toBe("demooperator");
    await server.must(server.ops("POST", "/ops/operators/demooperator/disable"));
    expect((await server.send("POST", "/ops/session/demo")).errorCode).toBe("operator_not_found");
  });
});

describe("the log", () => {
  it("has each write with its author and outcome, and a repeat once", async () => {
    const gil = await operator(server, "gil");
    const { id } = await server.member();
    const adjust = (amount, key) =>
      gil.call("POST", "/ops/adjustments", { memberId: id, amount, reason: "Goodwill" }, key);
    await adjust(5_00, "one");
    await adjust(5_00, "one");
    await adjust(-9_00, "two");

    const rows = await log({ search: id });
    expect(rows.map((row) => [row.operator, row.call, row.outcome])).toEqual([
      ["gil", "POST /ops/adjustments", "insufficient_funds"],
      ["gil", "POST /ops/adjustments", "done"],
      ["(key)", "POST /ops/members", "done"],
    ]);
    expect(JSON.parse(rows[1].input)).toEqual({ memberId: id, amount: 5_00, reason: "Goodwill" });
  });

  it("words an action, with its values before and after, and finds it by the member", async () => {
    const lena = await customer(server, { username: "lena", balance: 900_00 });
    await decide(server, await server.must(lena.withdraw(500_00)), "approve");
    await server.settings({ minDeposit: 150_00, maxDeposit: 50_000_00 });
    const told = ({ summary, before, after }) => [summary, JSON.parse(before), JSON.parse(after)];

    const rows = await log({ search: "LENA" });
    expect(rows.map(told)).toEqual([
      ["lena's withdrawal of ₱500.00 approved", { status: "pending" }, { status: "approved" }],
      ["lena's balance adjusted by ₱900.00", { balance: 0 }, { balance: 900_00 }],
      ["Member lena added", null, null],
    ]);
    const own = await server.must(server.ops("GET", `/ops/members/${lena.id}/log?language=TH`));
    expect(own.content.map(({ id }) => id)).toEqual(rows.map(({ id }) => id));
    expect(own.content[2].summary).toBe("เพิ่มสมาชิก lena");
    expect(told((await log({}))[0])).toEqual([
      "Settings changed",
      { minDeposit: 100_00 },
      { minDeposit: 150_00 },
    ]);
    const csv = await fetchAs(server, SECRETS.OPERATOR_KEY, "/ops/log?format=csv&search=lena");
    expect(await csv.text()).toContain("lena's withdrawal of ₱500.00 approved");
  });

  it("has a read of private details, once however often the page refreshes", async () => {
    const [ida, member] = [await operator(server, "ida"), await server.member()];
    for (let reads = 0; reads < 3; reads++) await ida.call("GET", `/ops/members/${member.id}`);
    await ida.call("GET", "/ops/queues");
    expect((await log({ operator: "ida" })).map(({ summary }) => summary)).toEqual([
      `${member.username}'s details read`,
      "Account set up",
    ]);
  });

  it("has a sentence and a subject for every call that it keeps", async () => {
    const kept = ALL_CALLS.filter(
      ({ access, method, personal, passive }) =>
        access.includes("operator") && (method === "GET" ? personal : !passive),
    );
    expect(kept.map(callName).filter((name) => !english.log.did[sentenceKey(name)])).toEqual([]);
    for (const call of kept)
      await readSubject(server.context.db, { call, input: { id: randomUUID() } });
  });

  it("holds no secret", async () => {
    const hal = await operator(server, "hal");
    await hal.login({ name: "mistyped secret" });
    await server.member({ paymentPassword: "918273" });
    const rows = await server.query(
      "select operator, input, subject from operator_actions join operator_outcomes on id = action_id",
    );
    const secrets = [PASSWORD, OPERATOR_PASSWORD, '"918273"', "mistyped", hal.secret];
    for (const secret of [...secrets, hal.token, hal.setupToken])
      expect(JSON.stringify(rows)).not.toContain(secret);
  });

  it.each(["operator_actions", "operator_outcomes"])("cannot lose a row of %s", async (table) => {
    await expect(server.query(`delete from ${table}`)).rejects.toThrow("append-only");
  });

  it("stops an action that it cannot write down", async () => {
    const member = await server.member();
    await server.query("alter table operator_actions add constraint shut check (false) not valid");
    const { status } = await member.adjust(1_00);
    await server.query("alter table operator_actions drop constraint shut");
    expect([status, await member.balance()]).toEqual([500, 0]);
  });
});
