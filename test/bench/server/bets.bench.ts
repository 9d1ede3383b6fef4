import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import { apiAt } from "../../support/api";
import { compare, inTurns, timed } from "../../support/bench";
import { createDatabase, startPostgres } from "../../support/postgres";
import { benchDatabase, crowdOf, OPENING_BALANCE } from "./crowd";
import { bareNode, ourNode } from "./nodes";
import { signed, vendorAt } from "./vendor";

const [PLAYERS, BETS, IN_FLIGHT, REPEATS, STAKE] = [1_000, 5_000, 16, 5, 10_00];
const ROUNDS_A_MONTH = 1_000;

function bettingAt({ url }, memberIds) {
  const send = vendorAt(url);
  return async () => {
    const hooks = Array.from({ length: BETS }, (_, index) =>
      signed("bet", memberIds[index % memberIds.length], randomUUID(), STAKE),
    ).values();
    const sendAll = async () => {
      for (const hook of hooks) await send(hook);
    };
    const ms = await timed(() => Promise.all(Array.from({ length: IN_FLIGHT }, sendAll)));
    return BETS / (ms / 1_000);
  };
}

async function expectStaked({ query }) {
  const left = OPENING_BALANCE - ((REPEATS + 1) * BETS * STAKE) / PLAYERS;
  const balances = await query(
    "select distinct amount::int from balances join game_sessions using (member_id)",
  );
  expect(balances).toEqual([{ amount: left }]);
}

/** The turns of two contenders, after one that warms them up. */
async function race(databases, contenders) {
  await inTurns(1, contenders);
  // As autovacuum would within a minute. Until then, plans made for empty tables scan them whole.
  for (const { query } of databases) await query("analyze");
  const results = await inTurns(REPEATS, contenders);
  await Promise.all(databases.map(expectStaked));
  return { ...results, unit: "a second" };
}

it.each(["on", "off"])("takes bets through the signed hook, with fsync %s", async (fsync) => {
  const postgres = await startPostgres({ fsync });
  onTestFinished(postgres.remove);
  const open = async () =>
    benchDatabase({ DATABASE_URL: (await createDatabase(postgres.url)).url });
  const [database, bareDatabase] = [await open(), await open()];
  const [node, bare] = [await ourNode(database.env), await bareNode(bareDatabase.env)];

  const results = await race([database, bareDatabase], {
    ours: bettingAt(node, await crowdOf(database, PLAYERS)),
    baseline: bettingAt(bare, await crowdOf(bareDatabase, PLAYERS)),
  });
  compare(`Bets, fsync ${fsync}`, { ...results, atLeast: 0.8 });
  expect(await apiAt(node.url).audit()).toEqual({ balanced: true, problems: [] });
  await Promise.all([node.stop(), bare.stop()]);
});

it("takes the bets of members who have limits and a long month behind them", async () => {
  const database = await benchDatabase();
  const [limited, free] = [await crowdOf(database, PLAYERS), await crowdOf(database, PLAYERS)];
  await database.query(
    `insert into rounds (provider, member_id, vendor_round_id, node_id, stake, payout, created_at, settled_at)
    select 'sandbox', id, n, '1001', 1, 1, at, at
    from unnest($1::uuid[]) id, generate_series(1, $2) n,
      lateral (select now() - interval '30 days' * n / $2 as at) moment`,
    [limited, ROUNDS_A_MONTH],
  );
  await database.query(
    `insert into limits (member_id, kind, period, amount)
    select id, kind, 'month', $2 from unnest($1::uuid[]) id, unnest('{loss,wager}'::text[]) kind`,
    [limited, OPENING_BALANCE],
  );
  await database.query("vacuum analyze");
  const node = await ourNode(database.env);

  const contenders = { ours: bettingAt(node, limited), baseline: bettingAt(node, free) };
  compare("Bets with loss and wager limits", {
    ...(await race([database], contenders)),
    atLeast: 0.8,
  });
  expect(await apiAt(node.url).audit()).toEqual({ balanced: true, problems: [] });
  await node.stop();
});
