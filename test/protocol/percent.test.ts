import { expect, it } from "vitest";
import { parsePercent } from "../../src/protocol/money/percent";

it.each([
  ["0.6", 6_000],
  [" .0001 %", 1],
  ["１．１５％", 11_500],
  ["๐.๕", 5_000],
  ["100", 1_000_000],
  ...["", ".", "0,6", "-1", "1e1", "0.00001", "100.1"].map((text) => [text, undefined]),
])("reads the rate %j as %s parts per million", (text, ppm) => {
  expect(parsePercent(text)).toBe(ppm);
});
