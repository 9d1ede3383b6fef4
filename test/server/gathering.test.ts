import { expect, it, onTestFinished, vi } from "vitest";
import { gathering } from "../../src/server/db/gathering";
import { range } from "../support/server";

it("sends what arrives together in few trips, and fails only the items of a trip that fails", async () => {
  const sizes = [];
  const double = gathering(async (items) => {
    sizes.push(items.length);
    if (items.includes(60)) throw new Error("Refused");
    return items.map((item) => item * 2);
  });
  const results = await Promise.all(range(1, 120).map((n) => double(n).catch(() => "failed")));
  expect(results).toEqual(range(1, 120).map((n) => (n > 50 && n <= 100 ? "failed" : n * 2)));
  expect([sizes, await double(1)]).toEqual([[50, 50, 20, 1], 2]);
});

it("does not send late what has waited behind a database that hung", async () => {
  const sent = [];
  const ends = [];
  const send = gathering((items) => (sent.push(...items), new Promise((end) => ends.push(end))));
  for (const item of [1, 2]) {
    void send(item);
    await expect.poll(() => sent).toContain(item);
  }
  const late = send(3);

  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 7_000);
  onTestFinished(() => clock.mockRestore());
  for (const end of ends) end([0]);
  await expect(late).rejects.toMatchObject({ code: "unavailable" });
  expect(sent).toEqual([1, 2]);
});
