import { expect, it } from "vitest";
import { Turns } from "../../src/server/http/turns";
import { wait, withVirtualTime } from "../support/client";

withVirtualTime();

it("refuses work at the end of its wait, though the work before it never ends, and never does it", async () => {
  const turns = new Turns(1, 1_000);
  const log = [];
  let endFirst;
  const take = (caller, name, work = () => log.push(`${name} done`)) =>
    turns.take(caller, work).catch((error) => log.push(`${name} ${error.code}`));

  take("ana", "first", () => new Promise((end) => (endFirst = end)));
  take("ana", "second");
  take("ben", "other");
  await wait(900);
  take("ana", "third");
  await wait(100);
  expect(log).toEqual(["other done", "second unavailable"]);
  endFirst();
  await wait(5_000);
  expect(log.slice(2)).toEqual(["third done"]);
});
