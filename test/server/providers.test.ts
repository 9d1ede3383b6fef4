import { createHmac } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { SECRETS, signature } from "../support/api";
import { scratch } from "../support/daemons";
import { freshDatabase, serve } from "../support/server";

const ACME_SECRET = "the secret of Acme";

async function startAcme() {
  const acme = { orders: [], isUp: true };
  const http = createServer(async (request, response) => {
    acme.orders.push(await json(request));
    response.writeHead(acme.isUp ? 200 : 500).end(JSON.stringify({ page: `${acme.url}/pay` }));
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  acme.url = `http://127.0.0.1:${http.address().port}`;
  onTestFinished(() => void http.close());
  return acme;
}

function moduleOf(source) {
  const file = join(scratch(), "provider.mjs");
  writeFileSync(file, source);
  return file;
}

it("takes a deposit and settles play through the manual's example module", async () => {
  const acme = await startAcme();
  const server = await serve({
    ...(await freshDatabase({ seeded: true })),
    PROVIDERS: "acme=docs/deploy/example-provider.mjs",
    ACME_URL: acme.url,
    ACME_SECRET,
    LOG_LEVEL: "silent",
  });
  onTestFinished(server.stop);
  async function callBack(action, fields, secret = ACME_SECRET) {
    const body = JSON.stringify(fields);
    const headers = { "acme-signature": createHmac("sha256", secret).update(body).digest("hex") };
    const reply = await fetch(acme.orders[0].notify + action, { method: "POST", body, headers });
    return reply.ok ? reply.json() : reply.status;
  }
  const member = await server.member();
  const deposit = () =>
    member.call("POST", "/wps/v2/deposits", { amount: 100_00, channel: "acme" });

  const { id, paymentUrl } = await server.must(deposit());
  expect([paymentUrl, acme.orders]).toMatchObject([
    `${acme.url}/pay`,
    [{ order: id, cents: 100_00 }],
  ]);
  const paid = { order: id, cents: 100_00 };
  expect(await callBack("paid", paid, "another secret")).toBe(401);
  const hook = { depositId: id, amount: 100_00, status: "paid" };
  expect((await server.hook("payments/acme", hook)).errorCode).toBe("invalid_signature");
  expect(await member.balance()).toBe(0);
  expect([await callBack("paid", paid), await callBack("paid", paid)]).toEqual([
    { ok: true },
    { ok: true },
  ]);

  await server.query("update games set provider = 'acme' where node_id = '1001'");
  const { gameToken: token } = await member.play();
  const bet = { token, round: "r", id: "1", cents: 30_00 };
  expect(await callBack("debit", bet)).toEqual({ ok: true, cents: 70_00 });
  expect(await callBack("debit", { ...bet, id: "2", cents: 71_00 })).toEqual({
    ok: false,
    reason: "insufficient_funds",
  });
  await callBack("debit", { ...bet, id: "3" });
  await callBack("cancel", { ...bet, id: "4", debit: "3" });
  await callBack("credit", { ...bet, id: "5", cents: 45_00 });
  expect(await callBack("balance", { token })).toEqual({ ok: true, cents: 115_00 });
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });

  const { headers } = await fetch(`${server.url}/healthz`);
  expect(headers.get("content-security-policy")).toContain(`frame-src 'self' ${acme.url};`);
  acme.isUp = false;
  expect(await deposit()).toMatchObject({
    status: 503,
    message: expect.stringContaining("provider"),
  });

  const asked = acme.orders.length;
  const limit = { kind: "deposit", period: "day", amount: 150_00 };
  await server.must(member.call("PUT", "/wps/v2/limits", limit));
  expect((await deposit()).errorCode).toBe("deposit_limit");
  await server.must(member.call("POST", "/wps/v2/exclusions", { days: 1 }));
  expect([(await deposit()).errorCode, acme.orders.length]).toEqual(["excluded", asked]);
});

it("believes a direct hook only if the module's check says true", async () => {
  const signed = moduleOf(
    `export default (kit) => ({ isAuthentic: kit.signedWith("${SECRETS.WEBHOOK_SECRET}") })`,
  );
  const careless = moduleOf("export default () => ({ isAuthentic: async () => false })");
  const server = await serve({
    ...(await freshDatabase({ seeded: true })),
    PROVIDERS: `signed=${signed},careless=${careless}`,
  });
  onTestFinished(server.stop);

  const body = { gameToken: "none" };
  const codeFrom = async (name, headers = signature(JSON.stringify(body))) =>
    (await server.send("POST", `/hooks/vendors/${name}/balance`, { body, headers })).errorCode;
  expect([
    await codeFrom("signed"),
    await codeFrom("signed", {}),
    await codeFrom("careless"),
  ]).toEqual(["invalid_game_token", "invalid_signature", "invalid_signature"]);
});

it("does not start with a module that it cannot use, and says why", async () => {
  const database = { ...(await freshDatabase()), MODE: "production" };
  for (const [PROVIDERS, cause] of [
    ["sandbox=x.mjs", "must be NAME=FILE"],
    ["acme=docs/deploy/example-provider.mjs", "Set ACME_URL"],
    [`acme=${moduleOf("export const other = 1")}`, "default export must be a function"],
    [`acme=${moduleOf("export default () => ({ gameUrl: 'x' })")}`, "gameUrl: must be a function"],
  ])
    await expect(serve({ ...database, PROVIDERS })).rejects.toThrow(
      new RegExp(`^PROVIDERS: .*${cause}`),
    );
});
