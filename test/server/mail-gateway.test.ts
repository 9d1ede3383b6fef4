import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/server/config";
import { gatewayFor } from "../../src/server/providers/gateways";

/** It reaches the test's own server, and does not count as local. */
const ELSEWHERE = "0.0.0.0";

it.each([
  ["127.0.0.1", "", false, ["plain"]],
  [ELSEWHERE, "", false, []],
  [ELSEWHERE, "?ignoreTLS=true&requireTLS=false&opportunisticTLS=true", false, []],
  [ELSEWHERE, "?tls.rejectUnauthorized=false&ignoreTLS=true", true, ["encrypted"]],
  [ELSEWHERE, "", true, []],
])("gives %s%s, with STARTTLS %s, the mail password: %j", async (host, query, hasTls, expected) => {
  const logins = [];
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: hasTls ? [] : ["STARTTLS"],
    onAuth({ username, password }, { secure }, done) {
      logins.push(password === "p@ss word" && (secure ? "encrypted" : "plain"));
      done(null, { user: username });
    },
    onData: (stream, _session, done) => stream.resume().on("end", done),
  }).on("error", () => undefined);
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void smtp.close());

  const SMTP_URL = `smtp://portal:p%40ss%20word@${host}:${smtp.server.address().port}${query}`;
  const send = gatewayFor(readConfig({ SMTP_URL }), "mail");
  const wasSent = await send({ to: "ana@example.com", subject: "Hello", text: "Hello" }).then(
    () => true,
    () => false,
  );
  expect([logins, wasSent]).toEqual([expected, expected.length > 0]);
});

it.each([
  { SMS_GATEWAY_URL: "http://sms.example.com/send", SMS_GATEWAY_TOKEN: "secret" },
  { SMS_GATEWAY_URL: "http://user:secret@127.0.0.1.example.com/send" },
])("refuses to start with SMS credentials that would cross a network in the clear: %j", (env) => {
  expect(() => readConfig(env)).toThrow(/^SMS_GATEWAY_URL: must be https(?!.*secret)/);
});
