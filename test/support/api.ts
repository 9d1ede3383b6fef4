import { createHmac, randomUUID } from "node:crypto";
import { solve } from "../../src/transport/solve-challenge";

const WEBHOOK_KEY = Buffer.from("a key that only the tests know");

export const SECRETS = {
  OPERATOR_KEY: "operator-key-of-the-tests",
  WEBHOOK_SECRET: `whsec_${WEBHOOK_KEY.toString("base64")}`,
};
export const PASSWORD = "correct horse";

/** Signed from the Standard Webhooks text, apart from the library that the server checks with. */
export function signature(payload, { key = WEBHOOK_KEY, atMs = Date.now() } = {}) {
  const [id, timestamp] = [randomUUID(), String(Math.floor(atMs / 1000))];
  const mac = createHmac("sha256", key).update(`${id}.${timestamp}.${payload}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${mac}` };
}

/** Talks to a running server over plain HTTP, as an outside script would. */
export function apiAt(url) {
  async function send(
    method,
    path,
    { body, raw = JSON.stringify(body), token, key, headers } = {},
  ) {
    const response = await fetch(url + path, {
      method,
      body: raw,
      headers: {
        ...(raw !== undefined && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { "idempotency-key": key }),
        ...headers,
      },
    });
    return { status: response.status, ...(await response.json()) };
  }

  const as =
    (token) =>
    (method, path, body, key = randomUUID()) =>
      send(method, path, { token, body, key });
  const ops = as(SECRETS.OPERATOR_KEY);
  const hook = (path, body) =>
    send("POST", `/hooks/${path}`, { body, headers: signature(JSON.stringify(body)) });

  async function must(request) {
    const reply = await request;
    if (!reply.success) throw new Error(`${reply.errorCode}: ${reply.message}`);
    return reply.value;
  }

  async function login(username) {
    const attempt = (altcha) =>
      send("POST", "/wps/session/login", {
        body: { username, password: PASSWORD, type: "username", altcha },
      });
    const reply = await attempt();
    if (reply.errorCode !== "bot_check_failed") return (await must(reply)).token;
    const { challenge } = await must(send("GET", "/wps/v2/bot-check?action=login"));
    return (await must(attempt(await solve(challenge)))).token;
  }

  async function member({ balance = 0, ...fields } = {}) {
    const username = fields.username ?? `u${randomUUID().replaceAll("-", "").slice(0, 12)}`;
    const { id } = await must(
      ops("POST", "/ops/members", { username, password: PASSWORD, type: 0, ...fields }),
    );
    const made = signedIn({ id, username, token: await login(username) });
    if (balance) await must(made.adjust(balance));
    return made;
  }

  function signedIn({ id, username, token }) {
    const call = as(token);
    const get = (path) => must(call("GET", path));
    const adjust = (amount, key) =>
      ops("POST", "/ops/adjustments", { memberId: id, amount, reason: "Test" }, key);

    return {
      id,
      username,
      token,
      call,
      get,
      adjust,
      balance: async () => (await get("/wps/v2/wallets/balance")).balance,
      snapshot: () => get("/wps/v2/live/snapshot"),
      message: (title, content = "Hello") =>
        must(ops("POST", "/ops/messages", { memberId: id, title, content })),
      order: (amount) => must(call("POST", "/wps/v2/deposits", { amount, channel: "sandbox" })),
      async events(after = 0) {
        const { epoch } = await this.snapshot();
        return (await get(`/wps/v2/live/events?epoch=${epoch}&after=${after}`)).events;
      },
      async play() {
        const { gameToken } = await must(call("POST", "/wps/game/launchGame", { nodeId: "1001" }));
        const vendor = (action, roundId, fields) =>
          hook(`vendors/sandbox/${action}`, {
            gameToken,
            roundId,
            transactionId: randomUUID(),
            ...fields,
          });
        const round = async (stake, payout) => {
          const roundId = randomUUID();
          await must(vendor("bet", roundId, { amount: stake }));
          return must(vendor("win", roundId, { amount: payout }));
        };
        return { gameToken, vendor, round };
      },
    };
  }

  return {
    url,
    send,
    must,
    ops,
    hook,
    login,
    member,
    signedIn,
    pay: ({ id, amount }, status = "paid") =>
      hook("payments/sandbox", { depositId: id, amount, status }),
    audit: () => must(ops("GET", "/ops/audit")),
    settings: (change) => must(ops("PATCH", "/ops/settings", change)),
    /** Points and missions log their events a moment after a round, which other tests do not expect. */
    async stopCounting() {
      await must(ops("PATCH", "/ops/settings", { betPerPoint: null }));
      for (const mission of (await must(ops("GET", "/ops/missions"))).content)
        await must(ops("PUT", `/ops/missions/${mission.id}`, { ...mission, enabled: false }));
    },
    advance: (advanceMs) => must(ops("POST", "/sandbox/clock", { advanceMs })),
  };
}
