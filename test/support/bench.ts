import { expect } from "vitest";

export function percentile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);
export const report = (line) => process.stdout.write(`${line}\n`);

export async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/**
 * Measures each contender in turn, `repeats` times over, so that a busy moment of the machine falls
 * on all alike. The order is reversed every other round. Gives each one's results by its name.
 */
export async function inTurns(repeats, contenders) {
  const names = Object.keys(contenders);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < repeats; round++) {
    for (const name of round % 2 ? names.toReversed() : names)
      results[name].push(await contenders[name](round));
  }
  return results;
}

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString("en");

export function described(values, unit) {
  const range = `${rounded(Math.min(...values))} to ${rounded(Math.max(...values))}`;
  return `${rounded(median(values))} ${unit}${values.length > 1 ? ` (${range})` : ""}`;
}

/** Prints the ratio of two medians. A missed target fails the benchmark, once it has printed the rest. */
export function compare(what, { ours, baseline, unit, atMost = Infinity, atLeast = 0 }) {
  const ratio = median(ours) / median(baseline);
  const isMet = ratio <= atMost && ratio >= atLeast;
  const target = atLeast ? `≥ ${atLeast}×` : atMost < Infinity && `≤ ${atMost}×`;
  const verdict = target ? `, target ${target}: ${isMet ? "met" : "MISSED"}` : "";
  report(
    `${what}: ${described(ours, unit)} against ${described(baseline, unit)}, ${ratio.toFixed(2)}×${verdict}`,
  );
  expect.soft(isMet, `${what} is ${ratio.toFixed(2)}×${verdict}`).toBe(true);
}
