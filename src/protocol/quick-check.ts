import type * as z from "zod/mini";

type Test = (value: unknown) => boolean;

const NEVER: Test = () => false;

/** Runs a string's or a number's own checks, all on one payload. */
function passesChecks(schema: z.core.$ZodType): Test {
  // A format, such as `z.int()`, is its own first check.
  const own = schema._zod.traits.has("$ZodCheck") ? [schema] : [];
  const checks = [...own, ...(schema._zod.def.checks ?? [])] as z.core.$ZodCheck<unknown>[];
  const runs = checks.map(({ _zod }) => _zod.check.bind(_zod));
  const payload: z.core.ParsePayload = { value: undefined, issues: [] };
  return (value) => {
    payload.value = value;
    for (const run of runs) void run(payload);
    if (payload.issues.length === 0) return payload.value === value;
    payload.issues = [];
    return false;
  };
}

function hasOnly(shape: z.core.$ZodShape): Test {
  const fields = Object.entries(shape).map(([key, field]) => ({ key, test: quickCheck(field) }));
  return (value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
    let found = 0;
    for (const { key, test } of fields) {
      const field = (value as Record<string, unknown>)[key];
      if (!test(field)) return false;
      if (field !== undefined) found++;
    }
    return found === Object.keys(value).length;
  };
}

/**
 * A test that is true only of JSON which the schema would give back unchanged. False decides nothing:
 * parse the value then. It copies nothing, and so is a few times as fast as parsing. Zod's own
 * `compile` needs `eval`, which the page's content policy forbids.
 */
export function quickCheck(schema: z.core.$ZodType): Test {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "string" || def.type === "number") {
    const passes = passesChecks(schema);
    return def.type === "string"
      ? (value) => typeof value === "string" && passes(value)
      : (value) => Number.isFinite(value) && passes(value);
  }
  if (def.checks?.length) return NEVER;

  if (def.type === "literal" || def.type === "enum") {
    const values = new Set<unknown>(def.type === "enum" ? Object.values(def.entries) : def.values);
    return (value) => values.has(value);
  }
  if (def.type === "default" || def.type === "optional") {
    const inner = quickCheck(def.innerType);
    const mayLack = def.type === "optional" && !def.innerType._zod.optin;
    return (value) => (value === undefined ? mayLack : inner(value));
  }
  return def.type === "object" && !def.catchall ? hasOnly(def.shape) : NEVER;
}
