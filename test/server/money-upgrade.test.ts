import { expect, it, onTestFinished } from "vitest";
import { agentsOf, flat } from "../support/agents";
import { upgradedFrom } from "../support/released";
import { freshDatabase, serve } from "../support/server";

const PRODUCTION = { MODE: "production", SANDBOX: "providers" };
const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
const ANA = idOf(1);

const installed = (currency) => `
  insert into installation (mode, settings) values ('production', '{"currency": "${currency}"}');
  insert into members (id, username, nickname, type, created_at) values ('${ANA}', 'ana', 'ana', 1, now());`;
const funded = `select post_transfer('a', 'adjustment', null, now(), 1000000, null, 'adjustments', '${ANA}', 'cash',
  '{"${ANA}": {"type": "wallet.changed", "data": {"reason": "adjustment"}}}');`;

const read = (server, path) => server.must(server.ops("GET", path));
const decimalsOf = async (server) =>
  (await server.send("GET", "/wps/system/status")).value.info.currencyDecimals;

it("takes the minor unit from ISO 4217, for the page and the export alike", async () => {
  const server = await serve({ ...(await freshDatabase()), ...PRODUCTION });
  onTestFinished(server.stop);
  for (const [currency, decimals] of Object.entries({ VND: 0, IQD: 3, IDR: 2 })) {
    await server.settings({ ...(await read(server, "/ops/settings")), currency });
    expect(await decimalsOf(server)).toBe(decimals);
  }
  expect((await server.ops("PATCH", "/ops/settings", { currencyDecimals: 0 })).status).toBe(400);

  const { token } = await server.member({ balance: 10_000_00 });
  const csv = await fetch(`${server.url}/wps/v2/records/transactions?format=csv`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await csv.text()).toContain(",10000.00");
});

// Every runtime's `Intl` gives the kip no decimal places, and ISO 4217 gives it two.
it("gives ISO's minor unit to a released database that holds no money", async () => {
  expect(await decimalsOf(await upgradedFrom(installed("LAK"), PRODUCTION))).toBe(2);
});

it("keeps a released database's minor unit, reported payments and silent receipts", async () => {
  const [review, credited, withdrawal, silent, old] = [2, 3, 4, 5, 6].map(idOf);
  const server = await upgradedFrom(
    `${installed("LAK")} ${funded}
    insert into deposits (id, member_id, channel, amount, status, reported_amounts, payment_url, created_at)
    values ('${review}', '${ANA}', 'sandbox', 100, 'review', '[90, 95]', '', now()),
      ('${credited}', '${ANA}', 'sandbox', 100, 'credited', '[]', '', now());
    insert into payout_accounts values ('${ANA}', '${ANA}', 'bank', 'Harbour', '12345678', 'Ana', now());
    insert into withdrawals values ('${withdrawal}', '${ANA}', '${ANA}', 30, 0, 'received', now(), now());
    insert into withdrawal_parts (id, withdrawal_id, amount, status, confirm_by)
    values ('${old}', '${withdrawal}', 10, 'received', now() - interval '8 days'),
      ('${silent}', '${withdrawal}', 20, 'received', now() - interval '1 day');
    insert into withdrawal_steps (withdrawal_id, kind, amount, at)
    values ('${withdrawal}', 'timedOut', 20, now());`,
    PRODUCTION,
  );
  await server.settings({ brand: "Mekong" });
  expect(await decimalsOf(server)).toBe(0);

  const again = { depositId: credited, paymentId: "a", amount: 100, status: "paid" };
  await server.must(server.hook("payments/sandbox", again));
  expect((await read(server, "/ops/deposits?status=review")).content).toMatchObject([
    { paid: 95, payments: [{ paymentId: null, amount: 95, earlierAmounts: [90] }] },
  ]);
  expect((await read(server, "/ops/withdrawals")).content[0].parts).toMatchObject([
    { id: old, disputeBy: null },
    { id: silent, disputeBy: expect.any(String) },
  ]);
});

it("keeps released contracts above the cap, within the edge, and lets them be lowered", async () => {
  const held = ["realtime", "hourly", "daily"].map(
    (kind) =>
      `('${ANA}', '${kind}', '${kind}', 'accepted', '${JSON.stringify(flat(20_000))}', now(), 'epoch')`,
  );
  const server = await upgradedFrom(
    `${installed("PHP")}
    insert into contracts (downline_id, kind, period, status, tiers, created_at, starts_at) values ${held};`,
    { ...PRODUCTION, SANDBOX: "providers,catalogue,clock" },
  );
  const { offer, player, stake } = agentsOf(server);
  await server.query("update games set return_ppm = 955000 where node_id = '1001'");
  await stake(await player({ id: ANA }), 10_000_00, 9_550_00);
  await server.advance(25 * 60 * 60_000);
  expect((await read(server, `/ops/members/${ANA}`)).balance).toBe(300_00);

  expect((await offer(null, { id: ANA }, "daily", flat(20_001))).errorCode).toBe("rate_above_cap");
  await server.must(offer(null, { id: ANA }, "daily", flat(5_000)));
});
