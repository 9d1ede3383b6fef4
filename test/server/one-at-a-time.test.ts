import { expect, it } from "vitest";
import { oneAtATime } from "../../src/server/db/one-at-a-time";
import { wait, withVirtualTime } from "../support/client";

withVirtualTime();

it("gives all who ask during a read the next one, even if that read fails", async () => {
  const ask = oneAtATime();
  const startMs = Date.now();
  const begun = [];
  const answerOf = (key) =>
    ask(key, async () => {
      const name = `${key} at ${Date.now() - startMs}`;
      begun.push(name);
      await new Promise((end) => setTimeout(end, 100));
      if (name === "a at 0") throw new Error("failed");
      return name;
    }).catch(({ message }) => message);

  const answers = [];
  for (const [key, waitMs] of [
    ["a", 10],
    ["a", 10],
    ["b", 10],
    ["a", 100],
    ["a", 500],
    ["a", 500],
  ]) {
    answers.push(answerOf(key));
    await wait(waitMs);
  }
  expect(await Promise.all(answers)).toEqual([
    ...["failed", "a at 100", "b at 20", "a at 100"],
    ...["a at 200", "a at 630"],
  ]);
  expect(begun).toHaveLength(5);
});
