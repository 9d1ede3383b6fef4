import { firstValueFrom } from "rxjs";
import { afterEach, describe, expect, it } from "vitest";
import { DEFAULT_ACCOUNT_SETTINGS } from "../support/settings";
import { login, unlock } from "../../src/protocol/accounts/session-calls";
import { SEAL_SCHEME } from "../../src/protocol/shields/seal";
import { sha256 } from "../../src/server/tokens";
import { createHttp } from "../../src/transport/http";
import { seal } from "../../src/transport/seal";
import { shieldedHttp } from "../../src/transport/shielded-http";
import { solve } from "../../src/transport/solve-challenge";
import {
  browserAt,
  e164,
  lastLetter,
  newMobile,
  newName,
  proved,
  registered,
} from "../support/accounts";
import { PASSWORD } from "../support/api";
import { listen, withServer } from "../support/server";

const server = withServer({ TRUST_PROXY: "127.0.0.1" });
afterEach(() =>
  server.settings({ ...DEFAULT_ACCOUNT_SETTINGS, botCheck: false, rateLimit: false }),
);

const LOGIN = "/wps/session/login";
const post = (path, body) => server.send("POST", path, { body });
const logIn = (username, password = PASSWORD) => post(LOGIN, { username, password });
const as = (token) => (method, path, body) =>
  server.send(method, path, { token, body, key: newName() });
const deposit = (token) =>
  as(token)("POST", "/wps/v2/deposits", { amount: 100_00, channel: "sandbox" });
const isSignedIn = async (token) => (await as(token)("GET", "/wps/member/info")).success;
const NEW_PASSWORD = { newPassword: "a new password", confirmNewPassword: "a new password" };

describe("a sealed body", () => {
  const sealed = async (call, body) =>
    seal(call, body, (await server.send("GET", "/wps/v2/seal-key")).value.key);
  const send = (body, encryption = SEAL_SCHEME) =>
    server.send("POST", LOGIN, { body, headers: { encryption } });

  it("hides the password, and opens only whole and for its own call", async () => {
    const password = "รหัสผ่านที่ดี 😀";
    const body = {
      username: (await registered(server, { password, confirmPassword: password })).username,
      password,
    };
    const envelope = await sealed(login, body);
    expect(Buffer.from(envelope.data, "base64").includes(password)).toBe(false);
    expect((await send(envelope)).status).toBe(200);

    const refused = [
      send({ ...envelope, iv: "0".repeat(32) }),
      send({ ...envelope, key: "0".repeat(64) }),
      send(await sealed(unlock, body)),
      send(body),
      send(envelope, "rot13"),
    ];
    expect((await Promise.all(refused)).map(({ errorCode }) => errorCode)).toEqual(
      Array(5).fill("invalid_seal"),
    );
  });
});

describe("the bot check", () => {
  const proofFor = async (action) =>
    solve((await server.send("GET", `/wps/v2/bot-check?action=${action}`)).value.challenge);

  it("takes a proof once, for its own action, and the page's transport supplies one", async () => {
    const { username } = await server.member();
    await server.settings({ botCheck: true });
    const withProof = async (altcha) =>
      (await post(LOGIN, { username, password: PASSWORD, altcha })).errorCode;
    const proof = await proofFor("login");
    const unsolved = { ...proof, solution: { ...proof.solution, counter: 1 } };

    const outcomes = [];
    for (const altcha of [undefined, await proofFor("sms"), unsolved, proof, proof])
      outcomes.push(await withProof(altcha));
    expect(outcomes.map((code) => code === "bot_check_failed")).toEqual([
      true,
      true,
      true,
      false,
      true,
    ]);

    const http = shieldedHttp(createHttp({ origin: server.url }));
    expect(
      (await firstValueFrom(http.call(login, { username, password: PASSWORD }))).member.account,
    ).toBe(username);
  });

  it("asks for a captcha after a failure, whether or not there is such an account", async () => {
    const { username } = await server.member();
    await server.settings({ botCheck: true });
    const browser = browserAt(server);
    const attempt = async (body) =>
      browser("POST", LOGIN, { password: PASSWORD, ...body, altcha: await proofFor("login") });
    for (const name of [username, newName()]) {
      expect(await attempt({ username: name, password: "wrong" })).toMatchObject({
        errorCode: "invalid_credentials",
        value: { captcha: true },
      });
      expect((await attempt({ username: name })).errorCode).toBe("captcha_required");
    }

    async function newPicture() {
      const { value } = await browser("GET", "/wps/captcha");
      await server.query(
        `update codes set code_hash = '${sha256("ACDEF")}' where purpose = 'captcha'`,
      );
      return Buffer.from(value, "base64");
    }
    expect((await newPicture()).subarray(1, 4).toString()).toBe("PNG");
    expect((await attempt({ username, captcha: "XXXXX" })).errorCode).toBe("wrong_captcha");
    expect((await attempt({ username, captcha: "ACDEF" })).errorCode).toBe("wrong_captcha");
    await newPicture();
    expect((await attempt({ username, captcha: " acdef " })).status).toBe(200);
  });
});

it("answers ten of many simultaneous guesses, then locks the name for a while", async () => {
  const { username, mobileNum } = await proved(server, { mobileNum: newMobile() });
  const guesses = await Promise.all(Array.from({ length: 14 }, () => logIn(username, "wrong")));
  expect(guesses.filter(({ errorCode }) => errorCode === "invalid_credentials")).toHaveLength(10);
  expect((await logIn(username.toUpperCase())).errorCode).toBe("temporarily_locked");
  // A lock that spread to the number would show whose number it is.
  expect((await logIn(mobileNum, "wrong")).errorCode).toBe("invalid_credentials");
  await server.query("update tallies set expires_at = now()");
  expect((await logIn(username)).status).toBe(200);
});

describe("a code by SMS", () => {
  const ask = (mobileNum) =>
    post("/wps/verification/sms/noLogin", { mobileNum, countryDialingCode: "63" });
  const bySms = (username, password) => post(LOGIN, { type: "sms", username, password });
  async function memberWithCode() {
    const member = await proved(server, { mobileNum: newMobile(), language: "TH" });
    await ask(member.mobileNum);
    return { ...member, ...(await lastLetter(server, e164(member.mobileNum))) };
  }

  it("comes in the member's language, and signs in once", async () => {
    const { mobileNum, code, text } = await memberWithCode();
    expect(text).toContain(`${code} คือรหัสยืนยัน`);
    const replies = await Promise.all([bySms(mobileNum, code), bySms(e164(mobileNum), code)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it("expires, and allows five guesses", async () => {
    const guessed = await memberWithCode();
    for (let guess = 0; guess < 5; guess++)
      expect((await bySms(guessed.mobileNum, "x")).errorCode).toBe("invalid_code");
    expect((await bySms(guessed.mobileNum, guessed.code)).errorCode).toBe("code_expired");

    const late = await memberWithCode();
    await server.query("update codes set expires_at = now()");
    expect((await bySms(late.mobileNum, late.code)).errorCode).toBe("code_expired");
  });

  it("is answered alike for a number with no account, to which nothing is sent", async () => {
    await server.settings({ rateLimit: true });
    const [known, unknown] = [
      (await proved(server, { mobileNum: newMobile() })).mobileNum,
      newMobile(),
    ];
    const story = async (number) => [
      await ask(number),
      await ask(number),
      await bySms(number, "x"),
    ];
    const told = await story(unknown);
    expect(told.map(({ errorCode }) => errorCode)).toEqual([
      undefined,
      "too_many_codes",
      "invalid_code",
    ]);
    expect(await story(known)).toEqual(told);
    expect(await lastLetter(server, e164(unknown))).toBeUndefined();
  });

  it("replaces a forgotten password, and ends the logins that the old one had", async () => {
    const { mobileNum, code, token, username } = await memberWithCode();
    const body = { mobileNum, verificationCode: code, newPassword: "short" };
    expect((await post("/wps/member/password/verification", body)).message).toMatch(/^newPassword/);
    const { value } = await post("/wps/member/password/verification", { ...body, ...NEW_PASSWORD });
    expect([await isSignedIn(value.token), await isSignedIn(token)]).toEqual([true, false]);
    expect([
      (await logIn(username)).status,
      (await logIn(username, NEW_PASSWORD.newPassword)).status,
    ]).toEqual([401, 200]);
  });
});

describe("a password that must be changed", () => {
  it("comes by mail, works once, and leaves the old one alone until then", async () => {
    const { username, email } = await proved(server, { email: `${newName()}@example.com` });
    const form = (fields) =>
      server.send("POST", "/wps/member/password/email", {
        raw: new URLSearchParams(fields).toString(),
        headers: { "content-type": "application/x-www-form-urlencoded" },
      });
    const before = await lastLetter(server, email);
    const stranger = await form({ username: "nobodyhere", email });
    expect(await lastLetter(server, email)).toEqual(before);
    expect(await form({ username, email: email.toUpperCase() })).toEqual(stranger);
    expect((await logIn(username)).value.passwordExpired).toBe(false);

    for (let tries = 0; tries < 6; tries++) await logIn(username, "an old one");
    const { code } = await lastLetter(server, email);
    const { token, passwordExpired } = (await logIn(username, code)).value;
    expect([passwordExpired, (await logIn(username, code)).status]).toEqual([true, 401]);
    expect((await deposit(token)).errorCode).toBe("password_change_required");
    expect((await as(token)("POST", "/wps/member/password", NEW_PASSWORD)).status).toBe(200);
    expect((await deposit(token)).status).toBe(200);
  });

  it("is one that someone else set, whose owner then gives a birthday and consent", async () => {
    const { token, call } = await server.member({ preset: true });
    const same = { newPassword: PASSWORD, confirmNewPassword: PASSWORD };
    expect((await call("POST", "/wps/member/password", same)).errorCode).toBe("same_password");
    await server.must(call("POST", "/wps/member/password", NEW_PASSWORD));
    expect((await deposit(token)).errorCode).toBe("consent_required");

    const consent = (body) => call("POST", "/wps/v2/member/first-login", body);
    expect((await consent({ birthday: "1990-01-01" })).message).toMatch(/^acceptTerms/);
    expect(
      (await consent({ birthday: `${new Date().getFullYear() - 6}-01-01`, acceptTerms: true }))
        .errorCode,
    ).toBe("too_young");
    await server.must(consent({ birthday: "1990-01-01", acceptTerms: true }));
    expect((await deposit(token)).status).toBe(200);
  });

  it("is an old one, while PWDEXPFORCECHANGE3 is on", async () => {
    const { id, username } = await server.member();
    await server.query(
      `update members set password_set_at = now() - interval '91 days' where id = '${id}'`,
    );
    expect((await logIn(username)).value.passwordExpired).toBe(false);
    await server.settings({ whitelabel: { PWDEXPFORCECHANGE3: true } });
    expect((await logIn(username)).value).toMatchObject({
      passwordExpired: true,
      member: { owes: "password" },
    });
  });
});

it("closes the other logins' sockets when the password changes, which takes the old one", async () => {
  const member = await server.member();
  const elsewhere = listen(server, { token: await server.login(member.username) });
  await elsewhere.first("events");
  expect((await member.call("POST", "/wps/member/password", NEW_PASSWORD)).errorCode).toBe(
    "wrong_password",
  );
  await server.must(
    member.call("POST", "/wps/member/password", { ...NEW_PASSWORD, oldPassword: PASSWORD }),
  );
  expect(await elsewhere.first("revoked")).toEqual({ reason: "login_ended" });
  expect(await isSignedIn(member.token)).toBe(true);
});

describe("a remembered browser", () => {
  const REMEMBERED = "/wps/v2/session/remembered";
  async function remembered() {
    const [member, browser] = [await server.member(), browserAt(server)];
    const { value } = await browser("POST", LOGIN, {
      username: member.username,
      password: PASSWORD,
      remember: true,
    });
    return { member, browser, token: value.token };
  }

  it("signs in by a day-long cookie that no script can read, even after signing out", async () => {
    const { member, browser, token } = await remembered();
    expect(browser.cookies.get("riverboat_remember")).toMatch(
      /Max-Age=86400;.*HttpOnly; SameSite=Strict/,
    );
    await as(token)("DELETE", "/wps/session/logout");
    expect((await browser("GET", REMEMBERED)).value.username).toBe(member.username);
    expect((await browser("POST", REMEMBERED)).value.member.id).toBe(member.id);
  });

  const leaveIdle = ({ id }) =>
    server.query(
      `update logins set active_at = now() - interval '1 hour' where member_id = '${id}'`,
    );
  const click = async (browser) => (await browser("POST", REMEMBERED)).value.token;

  it("gives a new tab a locked login while its own is locked, until the password is typed", async () => {
    const { member, browser } = await remembered();
    expect((await deposit(await click(browser))).success).toBe(true);

    await leaveIdle(member);
    const [second, third] = [await click(browser), await click(browser)];
    for (const token of [second, third])
      expect([await isSignedIn(token), (await deposit(token)).errorCode]).toEqual([
        true,
        "login_locked",
      ]);

    await server.must(as(second)("POST", unlock.path, { password: PASSWORD }));
    expect((await deposit(await click(browser))).success).toBe(true);
  });

  it("is locked by any login that it left open, and by none that it signed out of", async () => {
    const { member, browser, token } = await remembered();
    await as(token)("DELETE", "/wps/session/logout");
    await leaveIdle(member);
    const later = await click(browser);
    expect((await deposit(later)).success).toBe(true);
    await as(later)("DELETE", "/wps/session/logout");

    await browser("POST", LOGIN, { username: member.username, password: PASSWORD });
    await leaveIdle(member);
    expect((await deposit(await click(browser))).errorCode).toBe("login_locked");
  });

  it("is forgotten by signing out of a locked login", async () => {
    const { member, browser, token } = await remembered();
    await leaveIdle(member);
    await as(token)("DELETE", "/wps/session/logout");
    expect((await browser("POST", REMEMBERED)).errorCode).toBe("not_remembered");
  });

  it.each([
    [
      "a new password",
      ({ call }) =>
        call("POST", "/wps/member/password", { ...NEW_PASSWORD, oldPassword: PASSWORD }),
    ],
    [
      "signing out there",
      async ({ call, get }) =>
        call("DELETE", `/wps/v2/member/devices/${(await get("/wps/v2/member/devices"))[1].id}`),
    ],
    ["signing out everywhere else", ({ call }) => call("DELETE", "/wps/v2/member/devices")],
  ])("is forgotten after %s", async (_case, revoke) => {
    const { member, browser, token } = await remembered();
    await server.must(revoke(member));
    expect([(await browser("POST", REMEMBERED)).errorCode, await isSignedIn(token)]).toEqual([
      "not_remembered",
      false,
    ]);
  });
});

describe("a login from a new address", () => {
  const VERIFY = "/wps/v2/session/verification";

  it.each(["mobile", "email", "payeeName"])("is verified by %s, once", async (method) => {
    const member = await proved(server, {
      mobileNum: newMobile(),
      email: `${newName()}@example.com`,
      payeeName: "Test Payee",
    });
    const credentials = { username: member.username, password: PASSWORD };
    expect((await browserAt(server, "203.0.113.1")("POST", LOGIN, credentials)).status).toBe(200);
    await server.settings({ verifyNewAddress: true });

    const browser = browserAt(server, "203.0.113.2");
    const { errorCode, value } = await browser("POST", LOGIN, credentials);
    expect([errorCode, value.token]).toEqual(["verification_required", undefined]);
    expect(JSON.stringify(value)).not.toContain(member.mobileNum.slice(1));

    const step = { ticket: value.ticket, method };
    await browser("POST", `${VERIFY}/code`, step);
    const verificationCode =
      method === "payeeName"
        ? " test  PAYEE"
        : (await browser("GET", "/sandbox/outbox/own")).value.code;
    expect((await browser("POST", VERIFY, { ...step, verificationCode: "no" })).errorCode).toBe(
      "invalid_code",
    );
    expect(
      (await browser("POST", VERIFY, { ...step, method: "authenticator", verificationCode }))
        .errorCode,
    ).toBe("invalid_request");
    expect((await browser("POST", VERIFY, { ...step, verificationCode })).value.member.id).toBe(
      member.id,
    );
    expect((await browser("POST", VERIFY, { ...step, verificationCode })).errorCode).toBe(
      "verification_expired",
    );
    expect((await browser("POST", LOGIN, credentials)).status).toBe(200);
  });
});

describe("the idle lock", () => {
  const idle = ({ id }, minutes) =>
    server.query(
      `update logins set active_at = active_at - interval '${minutes} minutes' where member_id = '${id}'`,
    );

  it("lets watching go on, and stops money and play until the password is given", async () => {
    const member = await server.member({ balance: 10_00 });
    const { vendor } = await member.play();
    await server.must(vendor("bet", "begun", { amount: 1_00 }));
    await idle(member, 20);
    await member.balance();
    await idle(member, 11);

    await member.call("POST", "/wps/v2/session/activity");
    expect((await deposit(member.token)).errorCode).toBe("login_locked");
    expect((await vendor("bet", "next", { amount: 1_00 })).errorCode).toBe("login_locked");
    await server.must(vendor("win", "begun", { amount: 3_00 }));
    expect(await member.balance()).toBe(12_00);

    expect(
      (await member.call("POST", "/wps/v2/session/unlock", { password: "wrong" })).errorCode,
    ).toBe("wrong_password");
    await server.must(member.call("POST", "/wps/v2/session/unlock", { password: PASSWORD }));
    expect((await deposit(member.token)).status).toBe(200);
  });

  it("is put off by play", async () => {
    const member = await server.member({ balance: 10_00 });
    const { round } = await member.play();
    await idle(member, 20);
    await round(1_00, 0);
    await idle(member, 20);
    expect((await deposit(member.token)).status).toBe(200);
  });
});

it("gives a trial account no way to real money", async () => {
  const { token, member } = await server.must(
    post(`${LOGIN}/freeplay`, { os: "Linux", platform: "W" }),
  );
  expect([member.type, member.role]).toEqual([4, "trial"]);
  expect((await deposit(token)).errorCode).toBe("real_account_required");
});
