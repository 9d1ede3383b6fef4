import { createHmac, randomBytes } from "node:crypto";
import type { Commitment, Round } from "../../../protocol/engines/round";
import { sha256 } from "../../tokens";
import type { PlayRow, TableRow } from "./schema";

// Both messages have the dotted shape of a Standard Webhooks signature, because that library is
// what recomputes them in the browser.

export function newServerSeed(): string {
  return randomBytes(32).toString("hex");
}

export function commitmentOf(row: Pick<TableRow, "nonce" | "server_seed">): Commitment {
  return { nonce: row.nonce, serverSeedHash: sha256(`sandbox.seed.0.${row.server_seed}`) };
}

export function digestOf(serverSeed: string, clientSeed: string, nonce: number): string {
  return createHmac("sha256", serverSeed).update(`round.${nonce}.${clientSeed}`).digest("hex");
}

/** Gives the server seed away, so it is only for a play whose stake was taken. */
export function reveal(play: PlayRow): Round {
  const { server_seed: serverSeed, client_seed: clientSeed, bet, stake, draws, payout } = play;
  return { ...commitmentOf(play), serverSeed, clientSeed, bet, stake, draws, payout };
}
