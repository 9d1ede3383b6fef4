// Runs the conformance suite on example-provider.mjs: `node example-provider.check.mjs`.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { checkProvider } from "riverboat/provider";

const SECRET = "a secret for this check";

// A stand-in for Acme's API, which the module asks for payment pages.
const acme = createServer((_request, response) =>
  response.end(JSON.stringify({ page: "https://acme.example/pay" })),
).listen(0, "127.0.0.1");
await once(acme, "listening");

// A callback as Acme would send it.
function message(path, { forged }, fields) {
  const body = JSON.stringify(fields);
  const signature = createHmac("sha256", forged ? "another secret" : SECRET).update(body);
  return { path, body, headers: { "acme-signature": signature.digest("hex") } };
}
const play = (path) => (step) =>
  message(path, step, {
    token: step.gameToken,
    id: step.transactionId,
    round: step.roundId,
    debit: step.betTransactionId,
    cents: step.amount,
  });

const { passed, failed } = await checkProvider({
  name: "acme",
  module: fileURLToPath(new URL("example-provider.mjs", import.meta.url)),
  env: { ACME_URL: `http://127.0.0.1:${acme.address().port}`, ACME_SECRET: SECRET },
  counterpart: {
    isAccepted: ({ status, body }) => status === 200 && JSON.parse(body).ok,
    payment: (paid) =>
      message("paid", paid, { order: paid.depositId, id: paid.paymentId, cents: paid.amount }),
    games: { bet: play("debit"), win: play("credit"), rollback: play("cancel") },
  },
});
acme.close();

for (const check of passed) console.log(`ok      ${check}`);
for (const { check, problem } of failed) console.log(`FAILED  ${check}. ${problem}`);
process.exitCode = failed.length === 0 ? 0 : 1;
