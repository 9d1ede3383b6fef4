import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { checkProvider } from "../../src/server/conformance/provider";
import { serviceUrl } from "../../src/server/providers/request";
import { DAY_MS, HOUR_MS } from "../support/cashier";
import { scratch } from "../support/daemons";
import { freshDatabase, serve } from "../support/server";
import { CENTAVO, startHub88 } from "../support/stand-ins/hub88";
import { GCASH } from "../support/stand-ins/portal";
import { startXendit } from "../support/stand-ins/xendit";

function moduleOf(source) {
  const file = join(scratch(), "provider.mjs");
  writeFileSync(file, source);
  return file;
}

async function started(start) {
  const service = await start();
  onTestFinished(service.stop);
  return service;
}

describe("the conformance suite", () => {
  const check = async (name, env, counterpart, module) =>
    checkProvider({ name, module, counterpart, env: { ...env, ...(await freshDatabase()) } });

  it("is passed by Hub88", async () => {
    const hub88 = await started(startHub88);
    const step = (kind) => (play) => {
      const fields = {
        user: play.playerId,
        token: play.gameToken,
        game_code: play.gameCode,
        request_uuid: "q",
        transaction_uuid: play.transactionId,
        reference_transaction_uuid: play.betTransactionId,
        round: play.roundId,
        round_closed: play.closesRound,
        amount: play.amount * CENTAVO,
        currency: "PHP",
      };
      return hub88.message(`transaction/${kind}`, fields, play);
    };
    const { passed, failed } = await check("hub88", hub88.env, {
      isAccepted: ({ body }) => JSON.parse(body).status === "RS_OK",
      games: { hasManyWins: true, bet: step("bet"), win: step("win"), rollback: step("rollback") },
    });
    expect([failed, passed.length]).toEqual([[], 11]);
  });

  it("is passed by Xendit", async () => {
    const xendit = await started(startXendit);
    const { passed, failed } = await check("xendit", xendit.env, {
      payment({ depositId: reference_id, paymentId: payment_id, amount, forged }) {
        const data = {
          reference_id,
          payment_id,
          request_amount: amount / 100,
          status: "SUCCEEDED",
        };
        return xendit.message("payment.capture", data, { forged });
      },
      payouts: {
        account: GCASH,
        countOf: (id) => xendit.payouts.filter(({ reference_id }) => reference_id === id).length,
        report({ id: reference_id, amount, status, forged }) {
          const word = status === "paid" ? "SUCCEEDED" : "REVERSED";
          const data = { reference_id, amount: amount / 100, status: word };
          return xendit.message(`payout.${word.toLowerCase()}`, data, { forged });
        },
      },
    });
    expect([failed, passed.length]).toEqual([[], 8]);
  });

  it("is failed by a module that checks no signature, and cuts a float off", async () => {
    const careless = moduleOf(`export default ({ hooks }) => ({
      paymentUrl: () => "https://pay.example/",
      gameUrl: () => "https://play.example/",
      async receive({ body }) {
        const { depositId, pesos } = JSON.parse(body);
        return { body: await hooks.payment({ depositId, amount: Math.trunc(pesos * 100), status: "paid" }) };
      },
    })`);
    const payment = ({ depositId, amount }) => ({
      path: "paid",
      body: JSON.stringify({ depositId, pesos: amount / 100 }),
    });
    const { failed } = await check("careless", { LOG_LEVEL: "silent" }, { payment }, careless);
    expect(failed.map(({ check }) => check)).toEqual([
      "The counterpart covers all that the module does",
      "A payment is credited once, however often it is reported",
      "A forged or cut-off payment is refused",
    ]);
  });
});

it("gives a module a store and jobs that outlast a restart, and hides its secrets", async () => {
  const module = moduleOf(`export default ({ env, store }) => ({
    receive: async () => ({ body: { runs: await store.get("runs"), brief: await store.get("brief") } }),
    jobs: {
      count: { everyMs: ${DAY_MS}, async run() {
        await store.set("runs", ((await store.get("runs")) ?? 0) + 1);
        await store.set("brief", "kept", { keepDays: 0.5 });
      } },
      leak: { everyMs: ${DAY_MS}, run() { throw new Error("Refused key " + env.ACME_KEY); } },
    },
  })`);
  const env = { ...(await freshDatabase({ seeded: true })), PROVIDERS: `acme=${module}` };
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const start = () => serve({ ...env, ACME_KEY: "not for the log" });
  const stored = async (server) => (await fetch(`${server.url}/hooks/providers/acme/`)).json();

  const first = await start();
  await first.advance(0);
  await first.stop();
  const server = await start();
  onTestFinished(server.stop);
  await server.advance(HOUR_MS);
  expect(await stored(server)).toEqual({ runs: 1, brief: "kept" });
  await server.advance(12 * HOUR_MS);
  expect(await stored(server)).toEqual({ runs: 1 });
  await server.advance(12 * HOUR_MS);
  expect(await stored(server)).toEqual({ runs: 2, brief: "kept" });

  const { content } = await server.must(server.ops("GET", "/ops/providers"));
  expect(content.at(-1)).toMatchObject({ id: "acme", isFailing: true });
  const told = JSON.stringify([
    content,
    logged.mock.calls,
    await server.query("table provider_store"),
  ]);
  expect(told.match(/Refused key \(hidden\)/g).length).toBeGreaterThan(1);
  expect(told).not.toMatch(/not for the log|kept/);
});

it("takes a service's address only with TLS, unless it is on this machine", () => {
  expect(serviceUrl("URL", "http://127.0.0.1:4300/v1/")).toBe("http://127.0.0.1:4300/v1");
  expect(() => serviceUrl("URL", "http://service.invalid")).toThrow("URL must be an https address");
});

it("does not start with a built-in provider that is half set up, and says why", async () => {
  const [hub88, xendit] = [await started(startHub88), await started(startXendit)];
  const database = { ...(await freshDatabase()), MODE: "production" };
  for (const [env, cause] of [
    [{ ...xendit.env, XENDIT_URL: "" }, "XENDIT_URL must be an https address"],
    [{ ...xendit.env, XENDIT_URL: xendit.url.replace("//", "//me:pw@") }, "no password"],
    [{ ...xendit.env, XENDIT_CALLBACK_TOKEN: " " }, "XENDIT_CALLBACK_TOKEN"],
    [{ ...xendit.env, XENDIT_SECRET_KEY: "xnd_production_1", SANDBOX: "providers" }, "A live"],
    [{ ...hub88.env, HUB88_OPERATOR_ID: "me" }, "HUB88_OPERATOR_ID must be a number"],
    [{ ...hub88.env, HUB88_PRIVATE_KEY_FILE: hub88.env.HUB88_PUBLIC_KEY_FILE }, "RSA key"],
  ])
    await expect(serve({ ...database, ...env })).rejects.toThrow(cause);
});
