import { describe, expect, it } from "vitest";
import english from "../../locales/en.json";
import { ERRORS } from "../../src/protocol/errors";

const files = import.meta.glob(["../../locales/*.json", "!**/en.json"], {
  eager: true,
  import: "default",
});

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const placeholders = (tree) =>
  Object.fromEntries(
    flatten(tree).map(([key, text]) => [key, (text.match(/{{\w+}}/g) ?? []).sort()]),
  );

describe.each(Object.entries(files))("%s", (_path, texts) => {
  it("has the keys and placeholders of English", () => {
    expect(placeholders(texts)).toEqual(placeholders(english));
  });
});

it("explains only errors that exist", () => {
  expect(Object.keys(english.errors).filter((code) => !(code in ERRORS))).toEqual([
    "unknown",
    "network",
    "timeout",
  ]);
});

it("has no text that the source never asks for", () => {
  const sources = import.meta.glob("../../src/**/*.{ts,tsx}", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const asked = Object.values(sources)
    .flatMap((source) => [...source.matchAll(/["`]([a-z]\w*\.(?:[\w.]|\$\{[^}]*\})+)["`]/gi)])
    .map(([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+")}$`));
  const keys = flatten(english).map(([key]) => key);
  expect(keys.filter((key) => !asked.some((pattern) => pattern.test(key)))).toEqual([]);
});
