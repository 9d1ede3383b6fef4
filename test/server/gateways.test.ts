import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { readConfig } from "../../src/server/config";
import { e164, newMobile, newName, registered, registration } from "../support/accounts";
import { freshDatabase, serve } from "../support/server";

const [mails, texts] = [[], []];
const keys = await generateKeyPair("RS256");
const publicKey = { ...(await exportJWK(keys.publicKey)), kid: "one", alg: "RS256" };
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

/** Stands in for both the SMS gateway and Google's key server. */
const web = createServer(async (request, response) => {
  if (request.url === "/keys") return response.end(JSON.stringify({ keys: [publicKey] }));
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
    FIREBASE_KEYS_URL: `${origin}/keys`,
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

describe("a Firebase ID token", () => {
  const firebase = {
    apiKey: "key",
    projectId: "portal",
    authDomain: "portal.example",
    providers: ["google", "phone"],
  };
  beforeAll(() => server.settings({ firebase }));

  const now = () => Math.floor(Date.now() / 1_000);
  const claims = ({ provider = "google.com", ...more } = {}) => ({
    iss: "https://securetoken.google.com/portal",
    aud: "portal",
    sub: newName(),
    exp: now() + 3_600,
    auth_time: now(),
    firebase: { sign_in_provider: provider },
    ...more,
  });
  const signed = (more, key = keys.privateKey) =>
    new SignJWT(claims(more)).setProtectedHeader({ alg: "RS256", kid: "one" }).sign(key);
  const logIn = async (token) =>
    post("/wps/session/login", { type: "firebase", firebaseIdToken: await token });

  it("makes an account that owes consent, finds it again, and works once", async () => {
    const token = signed({ sub: "same" });
    const { member } = await server.must(logIn(token));
    expect(member).toMatchObject({ owes: "consent", hasPassword: false });
    expect((await logIn(token)).errorCode).toBe("invalid_id_token");
    expect((await logIn(signed({ sub: "same", auth_time: now() - 60 }))).value.member.id).toBe(
      member.id,
    );
  });

  it.each([
    ["is for another project", () => signed({ aud: "other" })],
    ["has another issuer", () => signed({ iss: "https://example.com" })],
    ["has expired", () => signed({ exp: now() - 1 })],
    ["is of an old sign-in", () => signed({ auth_time: now() - 3_600 })],
    ["is anonymous", () => signed({ provider: "anonymous" })],
    [
      "has a stranger's signature",
      async () => signed({}, (await generateKeyPair("RS256")).privateKey),
    ],
    ["is unsigned", () => new UnsecuredJWT(claims()).encode()],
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
