import { randomUUID } from "node:crypto";
import { startService } from "./service";

const SECRET_KEY = "xnd_development_only_the_tests_know";
const CALLBACK_TOKEN = "callback-token-of-the-tests";
const AUTHORIZATION = `Basic ${btoa(`${SECRET_KEY}:`)}`;

export const centavosOf = ({ amount }) => Math.round(amount * 100);
const refuse = (status, error_code) => [status, { error_code, message: `Key ${SECRET_KEY}` }];

/** Xendit as its documentation describes it. Set `portal` to our address. */
export async function startXendit() {
  const keys = new Map();
  const byReference = (list, id) => list.filter(({ reference_id }) => reference_id === id);

  /** The same key and body give the first result, for as long as the key is kept. */
  function once({ headers, raw }, list, fields) {
    const key = headers["idempotency-key"];
    if (!key) return refuse(400, "API_VALIDATION_ERROR");
    if (!keys.has(key))
      keys.set(key, { raw, made: list[list.push({ ...JSON.parse(raw), ...fields }) - 1] });
    return keys.get(key).raw === raw ? [200, keys.get(key).made] : refuse(400, "DUPLICATE_ERROR");
  }

  const API = {
    "POST /sessions"({ raw }) {
      const id = `ps-${randomUUID()}`;
      const payment_link_url = `${xendit.url}/checkout?id=${id}`;
      const session = {
        ...JSON.parse(raw),
        payment_session_id: id,
        payment_link_url,
        status: "ACTIVE",
      };
      xendit.sessions.push(session);
      return [201, session];
    },
    "GET /sessions": (_call, id) => [
      200,
      xendit.sessions.find((one) => one.payment_session_id === id),
    ],
    "GET /transactions": ({ query }) => [
      200,
      { data: byReference(xendit.payments, query.get("reference_id")) },
    ],
    "POST /v2/payouts": (call) =>
      once(call, xendit.payouts, { id: `disb-${randomUUID()}`, status: "ACCEPTED" }),
    "GET /v2/payouts": ({ query }) => [200, byReference(xendit.payouts, query.get("reference_id"))],
    "POST /refunds"(call) {
      const { payment_request_id } = JSON.parse(call.raw);
      const payment = xendit.payments.find((one) => one.payment_request_id === payment_request_id);
      if (!payment) return refuse(404, "DATA_NOT_FOUND");
      if (payment.channel_code === "QRPH") return refuse(400, "REFUND_NOT_SUPPORTED");
      return once(call, xendit.refunds, { id: `rfd-${randomUUID()}`, status: "PENDING" });
    },
    "GET /refunds": ({ query }) => [
      200,
      {
        data: xendit.refunds.filter(
          (one) => one.payment_request_id === query.get("payment_request_id"),
        ),
      },
    ],
  };

  const xendit = await startService(async (call) => {
    const { method, path, query, headers } = call;
    if (path === "/checkout") {
      const session = xendit.sessions.find((one) => one.payment_session_id === query.get("id"));
      if (method === "POST") await xendit.pay(session.reference_id);
      return [200, `<form method="post"><button>Pay ${session.amount} with GCash</button></form>`];
    }
    if (headers.authorization !== AUTHORIZATION) return refuse(401, "INVALID_API_KEY");
    const [, route, id] = /^(.*?)(?:\/(ps-.*))?$/.exec(path);
    return API[`${method} ${route}`]?.(call, id) ?? refuse(404, "NOT_FOUND");
  });

  const message = (event, data, { forged = false } = {}) => ({
    path: "webhook",
    headers: { "x-callback-token": forged ? "another token" : CALLBACK_TOKEN },
    body: JSON.stringify({ event, business_id: "b", created: new Date().toISOString(), data }),
  });

  /** Gives the reply's status, if the webhook got through now. */
  function notify(event, data, options) {
    const { headers, body } = message(event, data, options);
    const init = {
      method: "POST",
      headers: { ...headers, "content-type": "application/json" },
      body,
    };
    const address = `${xendit.portal}/hooks/providers/xendit/webhook`;
    return xendit.transmit(async () => (await fetch(address, init)).status);
  }

  const sessionOf = (depositId) => byReference(xendit.sessions, depositId)[0];
  return Object.assign(xendit, {
    sessions: [],
    payments: [],
    payouts: [],
    refunds: [],
    env: {
      XENDIT_URL: xendit.url,
      XENDIT_SECRET_KEY: SECRET_KEY,
      XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
    },
    message,
    notify,
    sessionOf,
    forgetKeys: () => keys.clear(),

    /** The member pays. A session that has ended stays so. */
    async pay(depositId, more) {
      const session = sessionOf(depositId);
      const ids = { payment_id: `py-${randomUUID()}`, payment_request_id: `pr-${randomUUID()}` };
      const { amount, currency } = session;
      const payment = { ...ids, amount, currency, channel_code: "GCASH", ...more };
      xendit.payments.push({
        ...payment,
        reference_id: depositId,
        type: "PAYMENT",
        status: "SUCCESS",
      });
      const isActive = session.status === "ACTIVE";
      if (isActive) Object.assign(session, ids, { status: "COMPLETED", amount: payment.amount });

      const { amount: request_amount, ...rest } = payment;
      const reference_id = `${depositId}_Ab3xY`;
      await notify("payment.capture", {
        ...rest,
        request_amount,
        reference_id,
        status: "SUCCEEDED",
      });
      if (isActive) await notify("payment_session.completed", session);
    },
    expire: (depositId) =>
      notify("payment_session.expired", Object.assign(sessionOf(depositId), { status: "EXPIRED" })),
    /** Moves a payout or a refund on, and says so. */
    end(order, status, failure_code) {
      const kind = xendit.payouts.includes(order) ? "payout" : "refund";
      return notify(
        `${kind}.${status.toLowerCase()}`,
        Object.assign(order, { status, failure_code }),
      );
    },
  });
}
