import { describe, expect, it } from "vitest";
import {
  addAuthenticator,
  e164,
  lastLetter,
  newMobile,
  newName,
  prove,
  proved,
  registered,
  registration,
} from "../support/accounts";
import { PASSWORD } from "../support/api";
import { BANK, PAYMENT_PASSWORD } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();
const MEMBER = "/wps/v2/member";
const NEW_PASSWORD = { newPassword: "a new password", confirmNewPassword: "a new password" };
const logIn = ({ username }, password = PASSWORD) =>
  server.send("POST", "/wps/session/login", { body: { username, password } });
const reachable = (fields) =>
  proved(server, { mobileNum: newMobile(), email: `${newName()}@example.com`, ...fields });
const reset = ({ id }, what) =>
  server.ops("POST", `/ops/members/${id}/reset`, { reason: "Showed an ID card", ...what });

describe("a change is told in the inbox and at the contacts that the member had", () => {
  const confirmed = { currentPassword: PAYMENT_PASSWORD };
  it.each([
    [
      "login password was changed",
      ({ call }) =>
        call("POST", "/wps/member/password", { ...NEW_PASSWORD, oldPassword: PASSWORD }),
    ],
    [
      "new payment password",
      ({ call }) =>
        call("PUT", `${MEMBER}/payment-password`, {
          newPaymentPassword: "222222",
          paymentPassword: PAYMENT_PASSWORD,
        }),
    ],
    [
      "cleared your payment password",
      ({ id }) => server.ops("DELETE", `/ops/members/${id}/payment-password`),
    ],
    ["mobile number is now +639•••••", (member) => prove(server, member, "mobile", newMobile())],
    [
      "e-mail address is now u•••@",
      (member) => prove(server, member, "email", `${newName()}@example.com`),
    ],
    ["authenticator app was set up", (member) => addAuthenticator(server, member)],
    [
      "authenticator app was removed",
      ({ call }) => call("DELETE", `${MEMBER}/authenticator`, confirmed),
    ],
    [
      "New recovery codes",
      ({ call }) => call("POST", `${MEMBER}/authenticator/recovery-codes`, confirmed),
    ],
    [
      "recovery codes was used",
      ({ call }, { recoveryCodes }) =>
        call("PUT", `${MEMBER}/payment-password`, {
          newPaymentPassword: "222222",
          method: "authenticator",
          verificationCode: recoveryCodes[0],
        }),
    ],
    [
      "••••9999 was added",
      ({ call }) => call("POST", "/wps/v2/payout-accounts", { ...BANK, number: "11119999" }),
    ],
    [
      `••••${BANK.number.slice(-4)} was removed`,
      ({ call }, { account }) => call("DELETE", `/wps/v2/payout-accounts/${account.id}`),
    ],
    ["reset how you log in", (member) => reset(member, { contacts: true })],
  ])("%s", async (words, change) => {
    const member = await reachable({ paymentPassword: PAYMENT_PASSWORD });
    const account = await server.must(member.call("POST", "/wps/v2/payout-accounts", BANK));
    const app = await addAuthenticator(server, member);
    await server.query("delete from outbox");
    await server.query(`delete from messages where member_id = '${member.id}'`);
    await change(member, { ...app, account });

    const told = await server.query(`
      select recipient from outbox where strpos(body, '${words}') > 0
      union all select member_id::text from messages where strpos(title, '${words}') > 0`);
    expect(told.map(({ recipient }) => recipient)).toEqual(
      expect.arrayContaining([e164(member.mobileNum), member.email, member.id]),
    );
  });

  it("but not at a contact that was only typed", async () => {
    const member = await registered(server, { mobileNum: newMobile() });
    await server.must(
      member.call("POST", "/wps/member/password", { ...NEW_PASSWORD, oldPassword: PASSWORD }),
    );
    expect(await lastLetter(server, e164(member.mobileNum))).toBeUndefined();
  });
});

describe("a typed contact", () => {
  it("is shown whole, takes no code, and can be dropped", async () => {
    const member = await registered(server, { mobileNum: newMobile(), paymentPassword: "111111" });
    expect(await member.get(`${MEMBER}/security`)).toMatchObject({
      mobile: { verified: false, typed: e164(member.mobileNum) },
      offers: [],
    });
    expect(
      (await member.call("POST", `${MEMBER}/payment-password/code`, { method: "mobile" }))
        .errorCode,
    ).toBe("invalid_request");
    await server.must(member.call("DELETE", `${MEMBER}/contacts/typed`, { kind: "mobile" }));
    expect((await member.get(`${MEMBER}/security`)).mobile).toBeNull();
  });
});

it("voids what was sent to a contact when it is replaced", async () => {
  const member = await reachable({ paymentPassword: "111111" });
  const { username, email } = member;
  await member.call("POST", `${MEMBER}/payment-password/code`, { method: "email" });
  const { code } = await lastLetter(server, email);
  await server.send("POST", "/wps/member/password/email", { body: { username, email } });
  const { code: mailedPassword } = await lastLetter(server, email);

  await server.must(prove(server, member, "email", `${newName()}@example.com`));
  const body = { newPaymentPassword: "222222", method: "email", verificationCode: code };
  expect((await member.call("PUT", `${MEMBER}/payment-password`, body)).errorCode).toBe(
    "code_expired",
  );
  expect((await logIn(member, mailedPassword)).errorCode).toBe("invalid_credentials");
});

describe("an account with no password", () => {
  it.each([
    [
      "a payment password",
      ({ call }, proof) =>
        call("PUT", `${MEMBER}/payment-password`, { newPaymentPassword: "111111", ...proof }),
    ],
    [
      "a login password",
      ({ call }, proof) => call("POST", "/wps/member/password", { ...NEW_PASSWORD, ...proof }),
    ],
    ["another number", (member, proof) => prove(server, member, "mobile", newMobile(), { proof })],
  ])("takes a fresh code to be given %s", async (_case, change) => {
    await server.settings({ whitelabel: { MOBILENUMPASSREG3: false } });
    const mobileNum = newMobile();
    const code = async () => (await lastLetter(server, e164(mobileNum))).code;
    await server.send("POST", "/wps/verification/sms/register", { body: { mobileNo: mobileNum } });
    const body = registration({ mobileNum, verificationCode: await code(), password: undefined });
    const { token } = await server.must(
      server.send("PUT", "/wps/member/register/mobile", { body }),
    );
    const member = {
      call: (method, path, sent) => server.send(method, path, { token, body: sent }),
    };

    expect((await change(member)).message).toMatch(/fresh code/);
    await server.must(member.call("POST", `${MEMBER}/payment-password/code`, { method: "mobile" }));
    expect((await change(member, { method: "mobile", verificationCode: "x" })).errorCode).toBe(
      "invalid_code",
    );
    expect(
      (await change(member, { method: "mobile", verificationCode: await code() })).status,
    ).toBe(200);
  });
});

describe("the operator's reset", () => {
  it("lets a locked-out member back in, ends every login, and is logged without the password", async () => {
    const member = await registered(server);
    await addAuthenticator(server, member);
    expect((await reset(member, {})).errorCode).toBe("invalid_request");
    const { temporaryPassword } = await server.must(
      reset(member, { password: true, authenticator: true }),
    );

    expect((await member.call("GET", "/wps/member/info")).status).toBe(401);
    expect((await logIn(member)).errorCode).toBe("invalid_credentials");
    expect((await logIn(member, temporaryPassword)).value.member.owes).toBe("password");

    const [logged] = await server.query(
      "select call, input from operator_actions order by id desc limit 1",
    );
    expect(logged).toMatchObject({
      call: "POST /ops/members/:id/reset",
      input: { id: member.id, reason: "Showed an ID card", password: true, authenticator: true },
    });
    expect(JSON.stringify(await server.query("select * from operator_actions"))).not.toContain(
      temporaryPassword,
    );
  });

  it("leaves alone what it was not asked to reset", async () => {
    const member = await reachable();
    await addAuthenticator(server, member);
    expect(await server.must(reset(member, { contacts: true }))).toEqual({
      temporaryPassword: null,
    });
    expect((await logIn(member)).errorCode).toBe("verification_required");
    expect(await server.must(server.ops("GET", `/ops/members/${member.id}`))).toMatchObject({
      mobile: null,
      email: null,
      hasAuthenticator: true,
    });
  });
});
