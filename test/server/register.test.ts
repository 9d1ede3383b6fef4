import { afterEach, describe, expect, it } from "vitest";
import { DEFAULT_ACCOUNT_SETTINGS } from "../support/settings";
import { PROFILE_FIELDS } from "../../src/protocol/accounts/register-fields";
import {
  e164,
  lastLetter,
  newMobile,
  newName,
  proved,
  registered,
  registration,
} from "../support/accounts";
import { PASSWORD } from "../support/api";
import { withServer } from "../support/server";

const server = withServer();
afterEach(() => server.settings(DEFAULT_ACCOUNT_SETTINGS));

const post = (path, body) => server.send("POST", path, { body });
const register = (fields, way = "") =>
  server.send("PUT", `/wps/member/register${way}`, { body: registration(fields) });
const rowOf = async ({ id }) => (await server.query(`select * from members where id = '${id}'`))[0];

async function codeFor(mobileNo) {
  await server.must(post("/wps/verification/sms/register", { mobileNo, countryDialingCode: "63" }));
  return (await lastLetter(server, e164(mobileNo))).code;
}

it("gives a visitor the operator's rules for the form", async () => {
  const line = { enabled: true, required: true, minLength: 4 };
  await server.settings({ register: { line }, minimumAge: 18, countries: ["TH"] });
  expect(await server.must(server.send("GET", "/wps/system/setting/register"))).toMatchObject({
    fields: { line },
    minimumAge: 18,
    countries: [{ countryCode: "TH", countryDialingCode: "66" }],
  });
});

describe("registering by username", () => {
  it("trims, keeps Thai as typed, and lets the member deposit at once", async () => {
    const username = newName();
    const member = await registered(server, {
      username: ` ${username} `,
      payeeName: " น้ำผึ้ง ใจดี ",
      email: "Mixed@Example.com",
      nickname: "",
      firebaseIdToken: "",
    });
    expect(await rowOf(member)).toMatchObject({
      username,
      payee_name: "น้ำผึ้ง ใจดี",
      typed_email: "mixed@example.com",
      birthday: "1990-05-17",
    });
    const order = { token: member.token, key: "k", body: { amount: 100_00, channel: "sandbox" } };
    expect((await server.send("POST", "/wps/v2/deposits", order)).status).toBe(200);
  });

  it.each([
    [{ username: "1abc" }, "invalid_request", /^username: must fit/],
    [{ username: "DemoPlayer" }, "username_taken", /taken/],
    [
      { password: "short", confirmPassword: "short" },
      "invalid_request",
      /^password: must be 8 to 64/,
    ],
    [{ confirmPassword: "another one" }, "invalid_request", /^confirmPassword/],
    [{ acceptTerms: false }, "invalid_request", /^acceptTerms/],
    [{ birthday: "1990-02-30" }, "invalid_request", /^birthday/],
    [{ birthday: `${new Date().getFullYear() - 19}-01-01` }, "too_young", /21/],
    [{ mobileNum: "12345" }, "invalid_mobile", /mobile/],
    [{ mobileNum: "+447911123456" }, "invalid_mobile", /country/],
    [{ email: "nobody" }, "invalid_request", /^email/],
    [{ paymentPassword: "12345a" }, "invalid_request", /^paymentPassword/],
    [{ zalo: "someone" }, "invalid_request", /^zalo: is not asked for/],
    [{ referralCode: "NOSUCHCODE" }, "invalid_affiliate_code", /invitation/],
  ])("refuses %j and makes no account", async (fields, errorCode, message) => {
    const count = () => server.query("select count(*) from members");
    const before = await count();
    expect(await register(fields)).toMatchObject({
      errorCode,
      message: expect.stringMatching(message),
    });
    expect(await count()).toEqual(before);
  });

  it("answers alike whether or not another account has the number and the address", async () => {
    const fields = { mobileNum: newMobile(), email: `${newName()}@example.com` };
    const owner = await proved(server, fields);
    const stranger = await registered(server, fields);
    expect(await rowOf(stranger)).toMatchObject({ mobile: null, email: null });
    expect(await rowOf(owner)).toMatchObject({
      mobile: e164(fields.mobileNum),
      typed_mobile: null,
    });
  });

  it("asks for whatever the operator's rules say, and stores it", async () => {
    const asked = Object.fromEntries(
      [...PROFILE_FIELDS, "recommenderId"].map((name) => [name, { enabled: true, required: true }]),
    );
    await server.settings({ register: { ...asked, password: { patternId: "strong" } } });
    const profile = Object.fromEntries(
      PROFILE_FIELDS.map((name, index) => [name, `10000${index}`]),
    );
    const fields = {
      ...profile,
      recommenderId: "demovip",
      password: "aB3$aB3$",
      confirmPassword: "aB3$aB3$",
    };

    expect((await register({ ...fields, password: PASSWORD })).message).toMatch(
      /^password: .*strong/,
    );
    expect((await register({ ...fields, line: " " })).message).toBe("line: is required");
    expect((await register({ ...fields, recommenderId: "nobody" })).errorCode).toBe(
      "unknown_recommender",
    );
    expect(
      (await (await registered(server, fields)).get("/wps/v2/member/security")).profile,
    ).toEqual(profile);
  });

  it("places a member under the agent whose link they came by, and under no plain member", async () => {
    const placed = [];
    for (const inviter of [await server.member({ type: 1 }), await server.member()]) {
      const { referralCode } = await inviter.get("/wps/member/info");
      expect((await server.send("GET", `/wps/agent/affiliate?code=${referralCode}`)).status).toBe(
        200,
      );
      const row = await rowOf(
        await registered(server, { referralCode: referralCode.toLowerCase() }),
      );
      placed.push([row.upline_id === inviter.id, row.referrer_id === inviter.id]);
    }
    expect(placed).toEqual([
      [true, true],
      [false, true],
    ]);
  });
});

describe("registering by mobile", () => {
  it("takes its code once, and makes the number the username but not the nickname", async () => {
    const mobileNum = newMobile();
    const verificationCode = await codeFor(mobileNum);
    expect((await register({ mobileNum }, "/mobile")).errorCode).toBe("invalid_code");

    const { member } = await server.must(register({ mobileNum, verificationCode }, "/mobile"));
    expect(member.account).toBe(e164(mobileNum).slice(1));
    expect(member.nickname).not.toContain(mobileNum.slice(1));
    expect((await register({ mobileNum, verificationCode }, "/mobile")).errorCode).toBe(
      "code_expired",
    );
    expect(
      (await post("/wps/session/login", { username: mobileNum, password: PASSWORD })).status,
    ).toBe(200);
  });

  it("takes a number that another account has only typed in", async () => {
    const mobileNum = newMobile();
    const squatter = await registered(server, { mobileNum });
    await server.must(
      register({ mobileNum, verificationCode: await codeFor(mobileNum) }, "/mobile"),
    );
    expect((await rowOf(squatter)).mobile).toBeNull();
  });

  it("keeps the code through a refusal that can be corrected", async () => {
    const mobileNum = newMobile();
    const fields = { mobileNum, verificationCode: await codeFor(mobileNum) };
    expect((await register({ ...fields, referralCode: "NONE" }, "/mobile")).errorCode).toBe(
      "invalid_affiliate_code",
    );
    expect((await register(fields, "/mobile")).status).toBe(200);
  });

  it("takes a number again only once its first account has let it go", async () => {
    const mobileNum = newMobile();
    const again = async (typed = mobileNum) =>
      register({ mobileNum: typed, verificationCode: await codeFor(mobileNum) }, "/mobile");
    const { member } = await server.must(again());
    expect((await again(`+63 ${mobileNum.slice(1)}`)).errorCode).toBe("mobile_taken");
    await server.query(`update members set mobile = null where id = '${member.id}'`);
    expect((await again()).status).toBe(200);
  });

  it("needs no password when MOBILENUMPASSREG3 is off", async () => {
    await server.settings({ whitelabel: { MOBILENUMPASSREG3: false } });
    const mobileNum = newMobile();
    const fields = { mobileNum, verificationCode: await codeFor(mobileNum), password: undefined };
    expect((await server.must(register(fields, "/mobile"))).member.hasPassword).toBe(false);
  });
});

describe("the whitelabel flags", () => {
  const mobileNum = "09170000001";
  it.each([
    ["USERNAMEREG3", () => register()],
    ["MOBILENUMREG3", () => register({}, "/mobile")],
    ["MOBILENUMREG3", () => post("/wps/verification/sms/register", { mobileNo: mobileNum })],
    ["FREEPLAY3", () => post("/wps/session/login/freeplay", { os: "Linux", platform: "W" })],
    [
      "MOBILEVERCODELOGIN3",
      () => post("/wps/session/login", { type: "sms", username: mobileNum, password: "1" }),
    ],
    [
      "CHNGPASSVERIF3",
      () => post("/wps/member/password/verification", { mobileNum, newPassword: PASSWORD }),
    ],
  ])("%s switches its call off, and no other flag", async (flag, call) => {
    expect((await call()).errorCode).not.toBe("feature_off");
    const { whitelabel } = await server.settings({ whitelabel: { [flag]: false } });
    expect(whitelabel).toEqual({ ...DEFAULT_ACCOUNT_SETTINGS.whitelabel, [flag]: false });
    expect((await call()).errorCode).toBe("feature_off");
  });

  it("REGMOBVERF3 has a username's registration prove a number", async () => {
    await server.settings({ whitelabel: { REGMOBVERF3: true } });
    const mobileNum = newMobile();
    expect((await register()).message).toBe("mobileNum: is required");
    expect((await register({ mobileNum })).errorCode).toBe("invalid_code");
    expect((await register({ mobileNum, verificationCode: await codeFor(mobileNum) })).status).toBe(
      200,
    );
  });

  it("AGENTPOLICY3 off makes an agent a member", async () => {
    const agent = await server.member({ type: 1 });
    await server.settings({ whitelabel: { AGENTPOLICY3: false } });
    expect((await agent.get("/wps/member/info")).role).toBe("member");
    const login = { username: agent.username, password: PASSWORD, agentsOnly: true };
    expect((await post("/wps/session/login", login)).errorCode).toBe("agents_only");
  });

  it.each([
    [{ register: { username: { enabled: false } } }, /username/],
    [{ register: { line: { minLength: 99 } } }, /line: minLength/],
    [{ register: { line: { acceptedPattern: "(" } } }, /regular expression/],
    [{ whitelabel: { FREEPLAY: false } }, /FREEPLAY/],
    [{ countries: ["XX"] }, /XX/],
  ])("refuses the setting %j", async (change, message) => {
    expect((await server.ops("PATCH", "/ops/settings", change)).message).toMatch(message);
  });
});
