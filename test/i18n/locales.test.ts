import { describe, expect, it } from "vitest";
import english from "../../locales/en.json";
import { ERRORS } from "../../src/protocol/errors";
import { flatten, keysAskedBy, placeholders } from "../support/texts";

const files = import.meta.glob(["../../locales/*.json", "!**/en.json"], {
  eager: true,
  import: "default",
});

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
    "went_through",
    "unconfirmed",
  ]);
});

it("has no text that the source never asks for", () => {
  const sources = import.meta.glob("../../src/**/*.{ts,tsx}", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const isAsked = keysAskedBy(sources);
  expect(flatten(english).filter(([key]) => !isAsked(key))).toEqual([]);
});
