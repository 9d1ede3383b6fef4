import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { generateKeyPair, UnsecuredJWT } from "jose";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { readConfig } from "../../src/server/config";
import { e164, newMobile, newName, registered, registration } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { claimsOf, FIREBASE, keyServer, nowInSeconds } from "../support/firebase";
import { freshDatabase, serve } from "../support/server";

const [mails, texts] = [[], []];
const { env: keysEnv, signed } = await keyServer();
const gateway = { status: 200 };

const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  onData: (stream, { envelope }, done) =>
    void text(stream).then((raw) =>
      done(null, void mails.push({ raw, to: envelope.rcptTo[0].address })),
    ),
});

/** Stands in for the SMS gateway. */
const web = createServer(async (request, response) => {
  texts.push({ ...JSON.parse(await text(request)), authorization: request.headers.authorization });
  response.writeHead(gateway.status).end();
});

let server;
beforeAll(async () => {
  await Promise.all(
    [smtp.listen(0, "127.0.0.1"), web.listen(0, "127.0.0.1")].map((listener) =>
      once(listener, "listening"),
    ),
  );
  const origin = `http://127.0.0.1:${web.address().port}`;
  server = await serve({
    ...(await freshDatabase()),
    MODE: "production",
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: "portal@example.com",
    SMS_GATEWAY_URL: `${origin}/sms`,
    SMS_GATEWAY_TOKEN: "gateway-secret",
    ...keysEnv,
  });
});
afterAll(async () => {
  await server?.stop();
  smtp.close();
  web.close();
});

const post = (path, body) => server.send("POST", path, { body });

it("mails a temporary password over SMTP, with no link in it", async () => {
  const { username, email } = await registered(server, { email: "member@example.com" });
  await server.query("update members set email = typed_email, typed_email = null");
  await server.must(post("/wps/member/password/email", { username, email }));
  await expect.poll(() => mails).toHaveLength(1);

  const [{ raw, to }] = mails;
  expect([to, /^From: (.*)/m.exec(raw)[1], raw.includes("http")]).toEqual([
    email,
    "portal@example.com",
    false,
  ]);
  const [, password] = /(\w+) is your temporary/.exec(raw);
  expect((await post("/wps/session/login", { username, password })).value.passwordExpired).toBe(
    true,
  );
});

it("texts through the gateway, and logs neither code nor key when that fails", async () => {
  const mobileNo = newMobile();
  await server.must(post("/wps/verification/sms/register", { mobileNo }));
  expect(texts).toEqual([
    {
      to: e164(mobileNo),
      text: expect.stringMatching(/^\d{6} is your/),
      authorization: "Bearer gateway-secret",
    },
  ]);

  const log = vi.spyOn(server.context.log, "error").mockReturnValue();
  gateway.status = 500;
  expect((await post("/wps/verification/sms/register", { mobileNo })).errorCode).toBe(
    "code_not_sent",
  );
  expect(log.mock.calls[0][0]).toEqual({ channel: "sms", cause: "ERR_BAD_RESPONSE", status: 500 });
  log.mockRestore();
});

it("makes a change while the gateway is down, and tells of it once that is back", async () => {
  const member = await server.member();
  const to = e164(newMobile());
  await server.query(`update members set mobile = '${to}' where id = '${member.id}'`);
  const log = vi.spyOn(server.context.log, "error").mockReturnValue();
  const unsent = () => server.query("select from unsent_letters");
  gateway.status = 500;
  await server.must(
    member.call("PUT", "/wps/v2/member/payment-password", {
      newPaymentPassword: "111111",
      currentPassword: PASSWORD,
    }),
  );
  await expect.poll(() => log.mock.calls).toHaveLength(1);
  log.mockRestore();
  expect(await unsent()).toHaveLength(1);

  gateway.status = 200;
  await server.query("update unsent_letters set due_at = now()");
  await server.context.jobs.runAll();
  await expect.poll(unsent).toEqual([]);
  expect(texts.at(-1)).toMatchObject({ to, text: expect.stringContaining("payment password") });
});

describe("a Firebase ID token", () => {
  beforeAll(() => server.settings({ firebase: FIREBASE }));

  const logIn = async (token) =>
    post("/wps/session/login", { type: "firebase", firebaseIdToken: await token });

  it("makes an account that owes consent, finds it again, and works once", async () => {
    const token = signed({ sub: "same" });
    const { member } = await server.must(logIn(token));
    expect(member).toMatchObject({ owes: "consent", hasPassword: false });
    expect((await logIn(token)).errorCode).toBe("invalid_id_token");
    expect(
      (await logIn(signed({ sub: "same", auth_time: nowInSeconds() - 60 }))).value.member.id,
    ).toBe(member.id);
  });

  it.each([
    ["is for another project", () => signed({ aud: "other" })],
    ["has another issuer", () => signed({ iss: "https://example.com" })],
    ["has expired", () => signed({ exp: nowInSeconds() - 1 })],
    ["is of an old sign-in", () => signed({ auth_time: nowInSeconds() - 3_600 })],
    ["is anonymous", () => signed({ provider: "anonymous" })],
    [
      "has a stranger's signature",
      async () => signed({}, (await generateKeyPair("RS256")).privateKey),
    ],
    ["is unsigned", () => new UnsecuredJWT(claimsOf()).encode()],
    ["is no token", () => "nonsense"],
  ])("is refused if it %s", async (_case, token) => {
    expect((await logIn(token())).errorCode).toBe("invalid_id_token");
  });

  it("places a newcomer under the agent whose link they came by", async () => {
    const agent = await server.member({ type: 1 });
    const { referralCode } = await agent.get("/wps/member/info");
    await server.must(
      post("/wps/session/login", {
        type: "firebase",
        firebaseIdToken: await signed(),
        referralCode,
      }),
    );
    expect(
      await server.query(`select id from members where upline_id = '${agent.id}'`),
    ).toHaveLength(1);
  });

  it("stands in for the password that a social account lacks, if it is that account's own", async () => {
    const sub = newName();
    const { token } = await server.must(logIn(signed({ sub, auth_time: nowInSeconds() - 60 })));
    const call = (method, path, body) =>
      server.send(method, `/wps/v2/member/${path}`, { token, body });
    await server.must(call("POST", "first-login", { birthday: "1990-01-01", acceptTerms: true }));
    const set = async (idToken) =>
      (
        await call("PUT", "payment-password", {
          newPaymentPassword: "111111",
          firebaseIdToken: await idToken,
        })
      ).errorCode;
    expect([await set(), await set(signed()), await set(signed({ sub }))]).toEqual([
      "invalid_request",
      "invalid_id_token",
      undefined,
    ]);
  });

  it("is refused for a provider that the operator has not listed", async () => {
    expect((await logIn(signed({ provider: "facebook.com" }))).errorCode).toBe("feature_off");
  });

  it("proves its own phone number and no other", async () => {
    const mobileNum = newMobile();
    const tokenFor = (number) => signed({ provider: "phone", phone_number: e164(number) });
    const register = async (token) =>
      server.send("PUT", "/wps/member/register/mobile", {
        body: registration({ mobileNum, firebaseIdToken: await token }),
      });

    expect((await logIn(tokenFor(mobileNum))).errorCode).toBe("no_account_for_mobile");
    expect((await register(tokenFor(newMobile()))).errorCode).toBe("invalid_id_token");
    const { member } = await server.must(register(tokenFor(mobileNum)));
    expect((await logIn(tokenFor(mobileNum))).value.member.id).toBe(member.id);
  });

  it("may come from the emulator only in a demo", () => {
    expect(() =>
      readConfig({ MODE: "production", FIREBASE_AUTH_EMULATOR_HOST: "127.0.0.1:9099" }),
    ).toThrow(/demo only/);
  });
});
