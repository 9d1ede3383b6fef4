import { createHmac } from "node:crypto";
import { PPM } from "../../../../protocol/agents/contract-terms";
import type { Odds } from "../../../../protocol/rewards/prizes";

/**
 * A ticket's prize. It follows from the ticket and a key that only the server has, so no one can
 * foresee it, and no retry can draw another.
 */
export function drawPrize(odds: Odds, key: Buffer, ticketId: string): number {
  // 48 bits, so that the remainder favours no prize by more than four parts in a billion.
  let roll = createHmac("sha256", key).update(ticketId).digest().readUIntBE(0, 6) % PPM;
  for (const { amount, chancePpm } of odds) {
    if (roll < chancePpm) return amount;
    roll -= chancePpm;
  }
  throw new Error("A ticket's chances do not add up to one");
}
