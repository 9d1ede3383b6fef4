import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { median, report } from "../support/bench";
import { DAY_MS, fetchAs } from "../support/cashier";
import { freshDatabase, serve } from "../support/server";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const SIZES = [10_000, 100_000];
const ENTRIES_PER_DAY = 1_000;
const SAMPLES = 41;
const MB = 1024 * 1024;
const end = new Date();
const ledgers = [];

/** A database of its own, in which one member has staked and won 1.00 in turn, at a steady pace. */
async function ledgerOf(size) {
  const server = await serve(await freshDatabase());
  const member = await server.member({ balance: 1_00 });
  const at = `'${end.toISOString()}'::timestamptz - (${size} - n + 1) * interval '${DAY_MS / ENTRIES_PER_DAY} ms'`;
  await server.query(`
    with posted as (
      insert into transfers (key, reason, remark, amount, at)
      select 'bench:' || n, case n % 2 when 1 then 'bet' else 'win' end, 'Paddle Wheel', 100, ${at}
      from generate_series(1, ${size}) n
      returning id, at, case reason when 'bet' then -100 else 100 end as change
    )
    insert into entries
    select id, '${member.id}'::uuid, 'cash', change, greatest(change, 0), at from posted
    union all select id, null, 'games', -change, null, at from posted;

    insert into rounds (provider, member_id, vendor_round_id, node_id, stake, payout, created_at, settled_at)
    select 'sandbox', '${member.id}', n::text, '1001', 100, 100, ${at}, ${at}
    from generate_series(1, ${size}, 2) n`);
  // PostgreSQL gathers statistics by itself. The embedded database never does.
  if (server.env.DATABASE_URL) await server.query("analyze");
  return { size, server, member };
}

beforeAll(async () => {
  for (const size of SIZES) ledgers.push(await ledgerOf(size));
});
afterAll(() => Promise.all(ledgers.map(({ server }) => server.stop())));

it.each(["transactions", "bets", "profit"])(
  "a page of %s over one day costs at most twice as much in a ledger ten times as long",
  async (name) => {
    const timings = ledgers.map(() => []);
    // In turns, so that a busy moment of the machine falls on both alike.
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const [index, { size, member }] of ledgers.entries()) {
        const fromMs = end.getTime() - (size / ENTRIES_PER_DAY / 2) * DAY_MS;
        const [from, to] = [fromMs, fromMs + DAY_MS].map((ms) => new Date(ms).toISOString());
        const startMs = performance.now();
        const { totals } = await member.get(`/wps/v2/records/${name}?from=${from}&to=${to}`);
        timings[index].push(performance.now() - startMs);
        expect(totals.moneyOut ?? totals.stake ?? totals.stakes).toBe((ENTRIES_PER_DAY / 2) * 1_00);
      }
    }
    const [short, long] = timings.map(median);
    report(
      `${name}: ${short.toFixed(1)} ms and ${long.toFixed(1)} ms, ${(long / short).toFixed(2)}×`,
    );
    expect(long / short).toBeLessThanOrEqual(2);
  },
);

function retainedBytes() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Reads an export and keeps none of it. The server shares this process, and so its memory. */
async function drain({ server, member }, onChunk) {
  const response = await fetchAs(server, member.token, "/wps/v2/records/transactions?format=csv");
  const read = { lines: 0, bytes: 0 };
  for await (const chunk of response.body) {
    read.lines += chunk.filter((byte) => byte === 10).length;
    read.bytes += chunk.length;
    onChunk?.(read);
  }
  return read;
}

it("an export's memory does not grow with its length", async () => {
  const growths = [];
  for (const ledger of ledgers) {
    const startMs = performance.now();
    const { lines, bytes } = await drain(ledger);
    const seconds = (performance.now() - startMs) / 1000;
    // The heading, and the opening balance.
    expect(lines).toBe(ledger.size + 2);

    const before = retainedBytes();
    let [peak, sampledAt] = [before, 0];
    await drain(ledger, (read) => {
      if (read.lines - sampledAt < ledger.size / 10) return;
      sampledAt = read.lines;
      peak = Math.max(peak, retainedBytes());
    });
    growths.push(peak - before);
    report(
      `export of ${ledger.size} rows: ${(bytes / MB).toFixed(1)} MB in ${seconds.toFixed(1)} s, ` +
        `holding ${((peak - before) / MB).toFixed(1)} MB more at most`,
    );
  }
  // The longer file is 7 MB larger, so holding even a third of it would show.
  expect(growths[1] - growths[0]).toBeLessThan(2 * MB);
});
