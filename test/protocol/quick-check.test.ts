import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod/mini";
import { eventSchema, readEvent } from "../../src/protocol/events";
import { count, text } from "../../src/protocol/fields";
import { quickCheck } from "../../src/protocol/quick-check";
import { MockLog } from "../../src/replay/core/mock-log";

const log = new MockLog({ wallet: { balance: 100_00 } });
const SOUND = eventSchema.def.options.map(({ shape }) =>
  log.append({ type: shape.type.def.values[0] }),
);
const ODD = [
  undefined,
  null,
  -1,
  0.5,
  2 ** 53,
  "",
  "1",
  "php",
  "\0",
  "x".repeat(129),
  true,
  [],
  {},
];

/** The path of every field, and of one more in each object. */
const pathsIn = (value) =>
  value && typeof value === "object"
    ? [...Object.keys(value), "extra"].flatMap((key) =>
        [[], ...pathsIn(value[key])].map((rest) => [key, ...rest]),
      )
    : [];
const withField = (value, [key, ...rest], field) =>
  key === undefined ? field : { ...value, [key]: withField(value[key], rest, field) };
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

it("reads every event as its schema does, whatever one of its fields holds", () => {
  const samples = [...ODD, ...fc.sample(fc.jsonValue({ maxDepth: 1 }), { seed: 1, numRuns: 10 })];
  for (const event of SOUND) {
    const changed = pathsIn(event).flatMap((path) =>
      samples.map((field) => overTheWire(withField(event, path, field))),
    );
    expect(changed.map(readEvent)).toEqual(changed.map((raw) => eventSchema.safeParse(raw).data));
  }
});

it.each(["wallet.changed", "salary.settled", "message.received"])("copies no sound %s", (type) => {
  const raw = overTheWire(SOUND.find((event) => event.type === type));
  expect(readEvent(raw)).toBe(raw);
});

it.each([
  ["trims", text(9), " a"],
  ["fills in", z.object({ n: z.optional(z._default(count, 1)) }), {}],
  ["refines as a whole", z.object({ n: count }).check(z.refine(({ n }) => n > 1)), { n: 1 }],
  ["transforms", z.pipe(z.string(), z.transform(Number)), "1"],
])("leaves to the schema a value that it %s", (_, schema, value) => {
  expect(quickCheck(schema)(value)).toBe(false);
});
