import { expect, it } from "vitest";
import portal from "../../locales/en.json";
import english from "../../locales/office/en.json";
import { fromDraft, toDraft } from "../../src/office/form/draft";
import { shapeOf } from "../../src/office/form/shape";
import { UNSAID } from "../../src/office/parts/action-details";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { currencyOf } from "../../src/protocol/money/currency";
import { DEFAULT_SETTINGS, settingsSchema } from "../../src/protocol/settings";
import { placeholders } from "../support/texts";

const files = import.meta.glob("../../locales/office/*.json", { eager: true, import: "default" });

it.each(["th", "ty"])("has the back office's texts in %s", (code) => {
  expect(placeholders(files[`../../locales/office/${code}.json`])).toEqual(placeholders(english));
});

function unnamedIn(shape, parent) {
  if (shape.item) return unnamedIn(shape.item, parent);
  const groups = Object.values(shape.groups ?? { only: shape.fields ?? {} });
  return groups.flatMap(Object.entries).flatMap(([name, part]) => {
    const label =
      english.fields[`${parent}_${name}`] ??
      english.fields[name] ??
      portal.fields[name] ??
      portal.categories[name];
    return [...(label ? [] : [name]), ...unnamedIn(part, name)];
  });
}

it("has a label for each setting, and each field of what an operator writes", () => {
  const drafts = ALL_CALLS.filter(
    ({ access, method, path, content, maxBodyBytes }) =>
      access.includes("operator") &&
      method === "POST" &&
      content &&
      !maxBodyBytes &&
      !path.includes(":id"),
  );
  expect(drafts.length).toBeGreaterThan(3);
  const schemas = [settingsSchema, ...drafts.map(({ request }) => request)];
  expect(schemas.flatMap((schema) => unnamedIn(shapeOf(schema)))).toEqual([]);
});

it("has a label for each field that the log can show of an operator's request", () => {
  const writes = ALL_CALLS.filter(
    ({ access, method, passive }) => access.includes("operator") && method !== "GET" && !passive,
  );
  const unnamed = writes.flatMap(({ request }) => unnamedIn(shapeOf(request)));
  expect([...new Set(unnamed)].filter((name) => !UNSAID.test(name))).toEqual([]);
});

it.each(["PHP", "JPY", "KWD"])(
  "reads the settings back from their form unchanged in %s",
  (currency) => {
    const locale = { currency: currencyOf({ currency }), timeZone: "Asia/Kathmandu" };
    const settings = { ...DEFAULT_SETTINGS, maintenanceUntil: "2030-01-01T18:30:00.000Z" };
    const shape = shapeOf(settingsSchema);
    const draft = toDraft(shape, settings, locale);
    expect(draft.maintenanceUntil).toBe("2030-01-02T00:15");
    expect(fromDraft(shape, draft, locale)).toEqual({ value: settings, faults: [] });
  },
);

/** The messages that a schema and its parts carry. A bound is worded from its figure instead. */
function rulesIn(part, seen = new Set()) {
  if (typeof part !== "object" || part === null || seen.has(part)) return [];
  seen.add(part);
  const { def } = part._zod ?? {};
  const own = def?.error && !/^(less|greater)_than$/.test(def.check) ? [def.error({})] : [];
  return [...own, ...Object.values(def ?? part).flatMap((inner) => rulesIn(inner, seen))];
}

it("words every rule of what an operator writes", () => {
  const writes = ALL_CALLS.filter(
    ({ path, method }) => path.startsWith("/ops/") && method !== "GET",
  );
  const rules = new Set(writes.flatMap(({ request }) => rulesIn(request)));
  expect(rules).toContain("must be a path on this site");
  expect([...rules].filter((rule) => !english.rules[rule.replace(/\W+/g, "_")])).toEqual([]);
});
