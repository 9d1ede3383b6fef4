import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { createDatabase, startPostgres } from "../support/postgres";
import { foundPortal } from "./fixture";
import { playHistory } from "./history";

const { SEEDS, HISTORY_FILE, TEST_DATABASE_URL } = process.env;
const [first, last = first] = (SEEDS || "1-30").split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

let [postgres, portal] = [];
beforeAll(async () => {
  postgres = TEST_DATABASE_URL ? { url: TEST_DATABASE_URL } : await startPostgres();
  portal = await foundPortal((await createDatabase(postgres.url)).url);
});
afterAll(async () => {
  await portal?.database.close();
  await postgres?.remove?.();
});

const seen = new Set();

it.each(seeds)("seed %i ends with every screen equal to the ledger and the model", async (seed) => {
  const history = await playHistory(portal, seed);
  if (HISTORY_FILE) writeFileSync(HISTORY_FILE, history.log.join("\n"));
  for (const kind of history.seen) seen.add(kind);
  if (!history.failure) return;
  history.failure.message += `\nSeed ${seed} failed. Replay it: SEEDS=${seed} npm run test:simulation`;
  throw history.failure;
});

it.skipIf(SEEDS)("has met each kind of fault and of outcome", () => {
  const faults = ["drop", "repeat", "delay"].flatMap((fault) =>
    ["request", "reply", "frame", "wake-up"].map((what) => `${fault} ${what}`),
  );
  const outcomes = [
    ...["restart", "write cut off", "tried again"],
    ...["deposit.credited", "withdrawal.updated", "salary.settled", "bonus.ended"],
    ...["bet_rolled_back", "insufficient_funds"].map(
      (refusal) => `POST /hooks/vendors/:provider/bet ${refusal}`,
    ),
  ];
  expect([...faults, ...outcomes].filter((kind) => !seen.has(kind))).toEqual([]);
});

it.skipIf(SEEDS)("gives the same history for a seed, whatever ran before it", async () => {
  const { log } = await playHistory(portal, last);
  await playHistory(portal, first);
  expect((await playHistory(portal, last)).log).toEqual(log);
});
