import { subscribe } from "valtio/vanilla";
import { expect, it } from "vitest";
import { MAX_BATCH } from "../../src/protocol/live/socket";
import { bet, connected, message, unsent, wait, withVirtualTime } from "../support/client";

withVirtualTime();

/** A message and then bets of 0.01, three batches in all. None has been sent. */
async function behind() {
  const client = await connected();
  const { server, wallet } = client;
  unsent(server, message(), ...Array(3 * MAX_BATCH - 1).fill(bet(1)));
  await wait(200);
  const painted = [];
  subscribe(wallet, () => painted.push(wallet.balance));

  async function sendBatch(number) {
    server.frame("events", server.account.log.read(number * MAX_BATCH));
    await wait(200);
  }
  return { ...client, painted, sendBatch };
}

it("paints a backlog once, with what its first batch carried", async () => {
  const { badges, notices, painted, sendBatch } = await behind();
  for (const number of [0, 1, 2]) await sendBatch(number);

  expect(painted).toEqual([85_01]);
  expect(badges.messages).toBe(1);
  expect(notices.history).toHaveLength(1);
});

it("shows how far it has got when a backlog stalls for a second", async () => {
  const { painted, sendBatch } = await behind();
  await sendBatch(0);
  await wait(700);
  expect(painted).toEqual([]);
  await wait(200);
  expect(painted).toEqual([95_01]);
});
