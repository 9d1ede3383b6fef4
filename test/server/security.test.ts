import { Secret, TOTP } from "otpauth";
import { describe, expect, it } from "vitest";
import { stepOf } from "../../src/server/modules/identity/proofs/authenticator";
import { checkPaymentPassword } from "../../src/server/modules/identity/proofs/payment-password";
import { browserAt, e164, lastLetter, newMobile, proved, registered } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { BANK } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer({ TRUST_PROXY: "127.0.0.1" });
const MEMBER = "/wps/v2/member";

describe("an authenticator", () => {
  // RFC 6238, appendix B: the last six digits of each SHA-1 vector.
  it.each([
    [59, "287082"],
    [1111111109, "081804"],
    [1111111111, "050471"],
    [1234567890, "005924"],
    [2000000000, "279037"],
    [20000000000, "353130"],
  ])("reads the RFC's code for %i s, and not two steps later", (seconds, code) => {
    const secret = Secret.fromLatin1("12345678901234567890").base32;
    expect(stepOf(secret, code, seconds * 1_000)).toBe(Math.floor(seconds / 30));
    expect(stepOf(secret, code, (seconds + 60) * 1_000)).toBeUndefined();
  });

  it("guards logins once it is confirmed, and takes no code twice", async () => {
    const member = await registered(server, { payeeName: "Test Payee" });
    const { secret, uri } = await server.must(member.call("POST", `${MEMBER}/authenticator`));
    expect(uri).toContain(`otpauth://totp/Riverboat:${member.username}?`);
    const codeIn = (ms) => new TOTP({ secret }).generate({ timestamp: Date.now() + ms });
    const confirm = (body) =>
      member.call("PUT", `${MEMBER}/authenticator`, { currentPassword: PASSWORD, ...body });
    const first = codeIn(0);
    expect((await confirm({ verificationCode: first, currentPassword: "wrong" })).errorCode).toBe(
      "wrong_password",
    );
    expect((await confirm({ verificationCode: codeIn(120_000) })).errorCode).toBe("invalid_code");
    await server.must(confirm({ verificationCode: first }));

    const logInFrom = (address) =>
      browserAt(server, address)("POST", "/wps/session/login", {
        username: member.username,
        password: PASSWORD,
      });
    const { ticket, offers } = (await logInFrom("203.0.113.7")).value;
    expect(offers).toEqual([{ method: "authenticator", hint: "" }]);
    const verify = (verificationCode) =>
      server.send("POST", "/wps/v2/session/verification", {
        body: { ticket, method: "authenticator", verificationCode },
      });
    expect([(await verify(first)).status, (await verify(codeIn(30_000))).status]).toEqual([
      400, 200,
    ]);

    await server.must(
      member.call("DELETE", `${MEMBER}/authenticator`, { currentPassword: PASSWORD }),
    );
    expect((await logInFrom("203.0.113.8")).status).toBe(200);
  });
});

describe("a payment password", () => {
  const set = (member, body) =>
    member.call("PUT", `${MEMBER}/payment-password`, { newPaymentPassword: "654321", ...body });
  const check = ({ id }, given) =>
    checkPaymentPassword(server.context, id, given).then(
      () => "right",
      ({ code }) => code,
    );

  it("is first set with the login password, and then only with the old one", async () => {
    const member = await server.member();
    expect(await check(member, "111111")).toBe("payment_password_missing");
    expect((await set(member)).message).toBe("currentPassword: is required");
    expect((await set(member, { currentPassword: "wrong" })).errorCode).toBe("wrong_password");
    await server.must(set(member, { newPaymentPassword: "111111", currentPassword: PASSWORD }));
    expect((await set(member, { currentPassword: PASSWORD })).errorCode).toBe(
      "wrong_payment_password",
    );
    await server.must(set(member, { paymentPassword: "111111" }));
    expect(await Promise.all(Array.from({ length: 8 }, () => check(member, "654321")))).toEqual(
      Array(8).fill("right"),
    );
  });

  it("can be cleared by the operator, and no payout account then sets one", async () => {
    const member = await registered(server, { paymentPassword: "111111" });
    await server.must(server.ops("DELETE", `/ops/members/${member.id}/payment-password`));
    expect((await member.call("POST", "/wps/v2/payout-accounts", BANK)).errorCode).toBe(
      "payment_password_missing",
    );
    expect(await check(member, BANK.paymentPassword)).toBe("payment_password_missing");
  });

  it("locks after five wrong tries, until it is replaced with a code", async () => {
    const member = await proved(server, { paymentPassword: "111111", mobileNum: newMobile() });
    for (let tries = 0; tries < 5; tries++)
      expect(await check(member, "000000")).toBe("wrong_payment_password");
    expect(await check(member, "111111")).toBe("temporarily_locked");

    expect((await set(member, { method: "payeeName", verificationCode: "x" })).errorCode).toBe(
      "invalid_request",
    );
    await server.must(member.call("POST", `${MEMBER}/payment-password/code`, { method: "mobile" }));
    const { code } = await lastLetter(server, e164(member.mobileNum));
    await server.must(set(member, { method: "mobile", verificationCode: code }));
    expect(await check(member, "654321")).toBe("right");
  });
});

describe("binding an address", () => {
  async function bind(member, value, currentPassword) {
    await server.must(member.call("POST", `${MEMBER}/contacts/code`, { kind: "email", value }));
    const verificationCode = (await lastLetter(server, value)).code;
    return member.call("PUT", `${MEMBER}/contacts`, {
      kind: "email",
      value,
      verificationCode,
      currentPassword,
    });
  }

  it("cannot be used by the login password alone to reach the payment password", async () => {
    const member = await server.member({ paymentPassword: "111111" });
    expect((await bind(member, "second@example.com", PASSWORD)).errorCode).toBe(
      "wrong_payment_password",
    );
    await server.must(bind(member, "second@example.com", "111111"));
    expect((await member.get(`${MEMBER}/security`)).email).toEqual({
      hint: "s•••@example.com",
      verified: true,
    });
    expect((await bind(await server.member(), "second@example.com", PASSWORD)).errorCode).toBe(
      "email_taken",
    );
  });
});

it("changes a profile, but a real name only once", async () => {
  const member = await server.member();
  const save = (body) => member.call("PUT", `${MEMBER}/profile`, body);
  await server.must(
    save({
      nickname: "<b>น้ำ</b>",
      icon: "gem",
      payeeName: "Test Payee",
      profile: { line: "ab", zalo: "cd" },
    }),
  );
  await server.must(save({ profile: { line: "" } }));
  expect((await save({ nickname: "Other", payeeName: "Other Payee" })).errorCode).toBe(
    "payee_name_fixed",
  );
  expect((await save({ nickname: " " })).message).toBe("nickname: is required");

  expect(await member.get("/wps/member/info")).toMatchObject({
    nickname: "<b>น้ำ</b>",
    icon: "gem",
  });
  expect(await member.get("/wps/member/info/icon")).toEqual({ icon: "gem" });
  expect((await member.get(`${MEMBER}/security`)).profile).toEqual({ zalo: "cd" });
});
