import { afterEach, expect, it, vi } from "vitest";
import { DEFAULT_PREFERENCES, loadPreferences } from "../../src/stores/preferences";
import { browserStorage } from "../../src/transport/storage";

afterEach(() => void vi.restoreAllMocks());

it("remembers in memory what the browser refuses to store", () => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  const storage = browserStorage("sessionStorage");
  storage.set("token", "t");
  expect(storage.get("token")).toBe("t");
  storage.remove("token");
  expect(storage.get("token")).toBeUndefined();
});

it.each(["{", "null", '{"theme":"sepia"}'])(
  "falls back to the default preferences for %s",
  (stored) => {
    const storage = browserStorage("localStorage");
    storage.set("preferences", stored);
    expect(loadPreferences(storage)).toEqual(DEFAULT_PREFERENCES);
  },
);
