import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { apiAt } from "../../support/api";
import { compare, inTurns, timed } from "../../support/bench";
import { benchDatabase, crowdOf, OPENING_BALANCE } from "./crowd";
import { bareNode, ourNode } from "./nodes";
import { signed, vendorAt } from "./vendor";

const [PLAYERS, BETS, IN_FLIGHT, REPEATS, STAKE] = [1_000, 5_000, 16, 5, 10_00];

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

it("takes bets through the signed hook", async () => {
  const [database, bareDatabase] = [await benchDatabase(), await benchDatabase()];
  const [players, limitedPlayers] = [
    await crowdOf(database, PLAYERS),
    await crowdOf(database, PLAYERS),
  ];
  await database.query(
    "insert into limits (member_id, kind, period, amount) select unnest($1::uuid[]), 'loss', 'day', $2",
    [limitedPlayers, OPENING_BALANCE],
  );
  const [node, bare] = [await ourNode(database.env), await bareNode(bareDatabase.env)];
  const contenders = {
    ours: bettingAt(node, players),
    baseline: bettingAt(bare, await crowdOf(bareDatabase, PLAYERS)),
    limited: bettingAt(node, limitedPlayers),
  };

  await inTurns(1, contenders);
  // As autovacuum would within a minute. Until then, plans made for empty tables scan them whole.
  for (const { query } of [database, bareDatabase]) await query("analyze");
  const { ours, baseline, limited } = await inTurns(REPEATS, contenders);
  compare("Bets", { ours, baseline, unit: "a second", atLeast: 0.6 });
  compare("Bets of members with a loss limit", { ours: limited, baseline, unit: "a second" });

  await Promise.all([database, bareDatabase].map(expectStaked));
  expect(await apiAt(node.url).audit()).toEqual({ balanced: true, problems: [] });
  await Promise.all([node.stop(), bare.stop()]);
});
