// A provider module for an invented company, Acme, which takes payments and runs games, and calls
// back in a format of its own. Start the server with PROVIDERS=acme=./example-provider.mjs.
import { createHmac, timingSafeEqual } from "node:crypto";

/** @type {import("riverboat/provider").ProviderFactory} */
export default function acme({ env, hooks }) {
  const { ACME_URL, ACME_SECRET } = env;
  if (!ACME_URL || !ACME_SECRET) throw new Error("Set ACME_URL and ACME_SECRET");

  function isSigned({ headers, body }) {
    const expected = createHmac("sha256", ACME_SECRET).update(body).digest();
    const given = Buffer.from(headers["acme-signature"] ?? "", "hex");
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  const payment = ({ order, id, cents }) => ({ depositId: order, paymentId: id, amount: cents });
  const play = ({ token, id, round }) => ({ gameToken: token, transactionId: id, roundId: round });
  const actions = new Map([
    ["paid", (call) => hooks.payment({ ...payment(call), status: "paid" })],
    ["declined", (call) => hooks.payment({ ...payment(call), status: "failed" })],
    ["balance", ({ token }) => hooks.balance({ gameToken: token })],
    ["debit", (call) => hooks.bet({ ...play(call), amount: call.cents })],
    ["credit", (call) => hooks.win({ ...play(call), amount: call.cents })],
    ["cancel", (call) => hooks.rollback({ ...play(call), betTransactionId: call.debit })],
  ]);

  return {
    async paymentUrl({ depositId, amount, currency, origin }) {
      const reply = await fetch(`${ACME_URL}/orders`, {
        method: "POST",
        headers: { Authorization: `Bearer ${ACME_SECRET}`, "Content-Type": "application/json" },
        body: JSON.stringify({
          order: depositId,
          cents: amount,
          currency,
          notify: `${origin}/hooks/providers/acme/`,
        }),
        signal: AbortSignal.timeout(5_000),
      });
      if (!reply.ok) throw new Error(`Acme answered ${reply.status}`);
      return (await reply.json()).page;
    },

    gameUrl: ({ gameCode, gameToken }) =>
      `${ACME_URL}/play/${encodeURIComponent(gameCode)}#${gameToken}`,
    frameOrigins: [new URL(ACME_URL).origin],

    async receive(callback) {
      if (!isSigned(callback)) return { status: 401 };
      const action = actions.get(callback.path);
      if (!action) return { status: 404 };
      try {
        const { balance } = await action(JSON.parse(callback.body));
        return { body: { ok: true, cents: balance } };
      } catch (error) {
        // Only a 4xx is a refusal. After anything else Acme must try again, which is safe.
        if (!(error.status < 500)) throw error;
        return { body: { ok: false, reason: error.code } };
      }
    },
  };
}
