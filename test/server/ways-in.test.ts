import { beforeAll, describe, expect, it } from "vitest";
import {
  addAuthenticator,
  browserAt,
  e164,
  newMobile,
  newName,
  proved,
  registered,
} from "../support/accounts";
import { PASSWORD } from "../support/api";
import { FIREBASE, keyServer } from "../support/firebase";
import { withServer } from "../support/server";

const { env, signed } = await keyServer();
const server = withServer(env);
beforeAll(() => server.settings({ firebase: FIREBASE }));

const LOGIN = "/wps/session/login";
const NEW_PASSWORD = "a new password";

/** What whoever holds the phone or the mailbox reads there, if anything came. */
const received = async (browser) =>
  (await browser("GET", "/sandbox/outbox/own")).value.code ?? "000000";

async function smsCode(browser, mobileNum) {
  await server.must(browser("POST", "/wps/verification/sms/noLogin", { mobileNum }));
  return received(browser);
}

/** Each way in, and what it answers where the contact that it rests on was never proved. */
const WAYS = {
  password: {
    enter: (browser, { username }) => browser("POST", LOGIN, { username, password: PASSWORD }),
  },
  "number and password": {
    unproved: "invalid_credentials",
    enter: (browser, { mobileNum }) =>
      browser("POST", LOGIN, { username: mobileNum, password: PASSWORD }),
  },
  SMS: {
    unproved: "invalid_code",
    enter: async (browser, { mobileNum }) =>
      browser("POST", LOGIN, {
        type: "sms",
        username: mobileNum,
        password: await smsCode(browser, mobileNum),
      }),
  },
  "SMS by Firebase": {
    unproved: "no_account_for_mobile",
    enter: async (browser, { mobileNum }) =>
      browser("POST", LOGIN, {
        type: "firebase",
        firebaseIdToken: await signed({ provider: "phone", phone_number: e164(mobileNum) }),
      }),
  },
  "recovery by SMS": {
    unproved: "invalid_code",
    enter: async (browser, { mobileNum }) =>
      browser("POST", "/wps/member/password/verification", {
        mobileNum,
        newPassword: NEW_PASSWORD,
        verificationCode: await smsCode(browser, mobileNum),
      }),
  },
  "recovery by mail": {
    unproved: "invalid_credentials",
    async enter(browser, { username, email }) {
      await server.must(browser("POST", "/wps/member/password/email", { username, email }));
      return browser("POST", LOGIN, { username, password: await received(browser) });
    },
  },
  social: {
    async enter(browser, { id }) {
      await server.query(`update members set firebase_uid = id where id = '${id}'`);
      return browser("POST", LOGIN, {
        type: "firebase",
        firebaseIdToken: await signed({ sub: id }),
      });
    },
  },
  ticket: {
    enter: async (browser, { call }) =>
      browser("POST", "/wps/v2/tickets/redeem", await server.must(call("POST", "/wps/v2/tickets"))),
  },
  remembered: { enter: (browser) => browser("POST", "/wps/v2/session/remembered") },
};

const CONTACTS = {
  none: async (contacts) => ({ ...(await registered(server)), ...contacts }),
  typed: (contacts) => registered(server, contacts),
  proved: (contacts) => proved(server, contacts),
};

const verify = (browser, { value: { ticket } }, verificationCode, more) =>
  browser("POST", "/wps/v2/session/verification", {
    ticket,
    method: "authenticator",
    verificationCode,
    ...more,
  });

async function trusting(browser, member, app) {
  const held = await WAYS.password.enter(browser, member);
  return server.must(verify(browser, held, await app.code(), { trust: true }));
}

const AUTHENTICATORS = ["none", "its code", "a recovery code", "a trusted browser"];

const CASES = Object.keys(WAYS).flatMap((way) =>
  Object.keys(CONTACTS).flatMap((contact) =>
    AUTHENTICATORS.map((authenticator) => ({ way, contact, authenticator })),
  ),
);

// Every call comes from one address, at which the member has logged in before.
it.each(CASES)(
  "$way, with contacts $contact and authenticator $authenticator",
  async ({ way, contact, authenticator }) => {
    const member = await CONTACTS[contact]({
      mobileNum: newMobile(),
      email: `${newName()}@example.com`,
    });
    const browser = browserAt(server);
    if (way === "remembered")
      await browser("POST", LOGIN, {
        username: member.username,
        password: PASSWORD,
        remember: true,
      });
    const app = authenticator !== "none" && (await addAuthenticator(server, member));
    if (authenticator === "a trusted browser") await trusting(browser, member, app);

    const standing = () =>
      server.query(`select password_hash, (select count(*) from logins where member_id = m.id)
      from members m where id = '${member.id}'`);
    const before = await standing();
    const { enter, unproved } = WAYS[way];
    let reply = await enter(browser, member);

    if (unproved && contact !== "proved") {
      expect([reply.errorCode, await standing()]).toEqual([unproved, before]);
      return;
    }
    if (authenticator.endsWith("code")) {
      expect([reply.errorCode, reply.value]).toEqual([
        "verification_required",
        { ticket: expect.any(String), offers: [{ method: "authenticator", hint: "" }] },
      ]);
      expect((await verify(browser, reply, "wrong")).errorCode).toBe("invalid_code");
      expect((await verify(browser, reply, "000000", { method: "mobile" })).errorCode).toBe(
        "invalid_request",
      );
      expect(await standing()).toEqual(before);
      reply = await verify(
        browser,
        reply,
        authenticator === "its code" ? await app.code() : app.recoveryCodes[3],
      );
    }
    const info = await server.must(
      server.send("GET", "/wps/member/info", { token: reply.value.token }),
    );
    expect([info.id, info.unproved]).toEqual([
      member.id,
      contact === "typed" ? ["mobile", "email"] : [],
    ]);
    expect((await standing())[0].password_hash !== before[0].password_hash).toBe(
      way === "recovery by SMS",
    );
  },
);

async function guarded() {
  const [member, browser] = [await registered(server), browserAt(server)];
  const app = await addAuthenticator(server, member);
  return {
    member,
    browser,
    app,
    logIn: (more) =>
      browser("POST", LOGIN, { username: member.username, password: PASSWORD, ...more }),
  };
}

describe("a trusted browser", () => {
  const newPassword = {
    oldPassword: PASSWORD,
    newPassword: NEW_PASSWORD,
    confirmNewPassword: NEW_PASSWORD,
  };

  it("is one that the member chose, for 30 days, and for that member alone", async () => {
    const { member, browser, app, logIn } = await guarded();
    await server.must(verify(browser, await logIn(), await app.code()));
    expect((await logIn()).errorCode).toBe("verification_required");

    await trusting(browser, member, app);
    expect(browser.cookies.get("riverboat_trust")).toMatch(
      /Max-Age=2592000;.*HttpOnly; SameSite=Strict/,
    );
    expect((await WAYS.password.enter(browserAt(server), member)).errorCode).toBe(
      "verification_required",
    );

    const other = await guarded();
    await trusting(browser, other.member, other.app);
    const age = (days) =>
      server.query(`update trusted_browsers set expires_at = expires_at - interval '${days} days'`);
    await age(29);
    expect((await logIn()).status).toBe(200);
    await age(1);
    expect((await logIn()).errorCode).toBe("verification_required");
  });

  it.each([
    [
      "a new password",
      ({ call }) => server.must(call("POST", "/wps/member/password", newPassword)),
      NEW_PASSWORD,
    ],
    ["a new authenticator", (member) => addAuthenticator(server, member), PASSWORD],
    [
      "signing out everywhere else",
      ({ call }) => call("DELETE", "/wps/v2/member/devices"),
      PASSWORD,
    ],
    [
      "signing out there",
      async ({ call, get }) =>
        call("DELETE", `/wps/v2/member/devices/${(await get("/wps/v2/member/devices"))[1].id}`),
      PASSWORD,
    ],
  ])("is trusted no more after %s", async (_case, change, password) => {
    const { member, browser, app, logIn } = await guarded();
    await trusting(browser, member, app);
    await change(member);
    expect((await logIn({ password })).errorCode).toBe("verification_required");
  });
});

it("takes a recovery code once, however it is copied, and none of a replaced set", async () => {
  const { member, browser, app, logIn } = await guarded();
  const outcomeOf = async (code) => (await verify(browser, await logIn(), code)).errorCode;
  const [first, second] = app.recoveryCodes;
  expect(await outcomeOf(first.toUpperCase().replaceAll("-", " "))).toBeUndefined();
  expect(await outcomeOf(first)).toBe("invalid_code");
  expect(await outcomeOf((await guarded()).app.recoveryCodes[0])).toBe("invalid_code");
  expect((await member.get("/wps/v2/member/security")).recoveryCodesLeft).toBe(9);

  const { recoveryCodes } = await server.must(
    member.call("POST", "/wps/v2/member/authenticator/recovery-codes", {
      currentPassword: PASSWORD,
    }),
  );
  expect([await outcomeOf(second), await outcomeOf(recoveryCodes[0])]).toEqual([
    "invalid_code",
    undefined,
  ]);
});

it("lets no ticket in whose login ended while the authenticator was awaited", async () => {
  const { member, browser, app } = await guarded();
  const held = await WAYS.ticket.enter(browser, member);
  await member.call("DELETE", "/wps/session/logout");
  expect((await verify(browser, held, await app.code())).errorCode).toBe("invalid_ticket");
});
