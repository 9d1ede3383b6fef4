import { expect, it } from "vitest";
import english from "../../locales/replay/en.json";
import { flatten, keysAskedBy, placeholders } from "../support/texts";

const files = import.meta.glob("../../locales/replay/*.json", { eager: true, import: "default" });
const sources = import.meta.glob("../../src/{cli/replay,replay}/**/*.{ts,tsx}", {
  eager: true,
  query: "?raw",
  import: "default",
});

it.each(["th", "ty"])("has the lab's texts in %s", (code) => {
  expect(placeholders(files[`../../locales/replay/${code}.json`])).toEqual(placeholders(english));
});

it("has no text that the lab never asks for", () => {
  const isAsked = keysAskedBy(sources);
  expect(flatten(english).filter(([key]) => !isAsked(key))).toEqual([]);
  const code = Object.values(sources).join();
  expect(Object.keys(english.refusals).filter((key) => !code.includes(`"${key}"`))).toEqual([]);
});
