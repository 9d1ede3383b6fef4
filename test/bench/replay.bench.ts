import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { HEADER, jsonl } from "../support/scenario";

const RUNS = 3;
const folder = mkdtempSync(join(tmpdir(), "riverboat-bench-"));

beforeAll(() => void spawnSync(process.execPath, ["src/tooling/build-if-stale.js"]), 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** A file with one line for each event, 10 ms apart. */
function fileOf(size) {
  const event = { type: "deposit.credited", data: { amount: 1 } };
  const lines = Array.from({ length: size }, (_, index) => jsonl({ at: index * 10, event }));
  const end = { at: size * 10 + 500, expect: { "wallet.balance": HEADER.wallet.balance + size } };
  const file = join(folder, `${size}.jsonl`);
  writeFileSync(file, jsonl(HEADER) + lines.join("") + jsonl(end));
  return file;
}

/** The median time of the whole command, from the start of its process. */
function secondsFor(file) {
  const times = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    expect(spawnSync(process.execPath, ["dist/cli/main.js", "replay", file]).status).toBe(0);
    return (performance.now() - startMs) / 1000;
  });
  return Number(times.sort((one, other) => one - other)[Math.floor(RUNS / 2)].toFixed(2));
}

it(
  "replays 100,000 events in at most twelve times the time of 10,000",
  { timeout: 900_000 },
  () => {
    const [none, small, large] = [0, 10_000, 100_000].map((size) => secondsFor(fileOf(size)));
    const hour = secondsFor("test/scenarios/salary-hour.jsonl");
    console.table({
      seconds: { "no event": none, "an hour": hour, "10,000": small, "100,000": large },
    });
    expect(large / small).toBeLessThanOrEqual(12);
    // The time to start must not be what hides a curve.
    expect((large - none) / (small - none)).toBeLessThanOrEqual(12);
  },
);
