import { createHmac, randomBytes } from "node:crypto";
import type { Commitment, Round } from "../../protocol/sandbox/engines/round";
import { sha256 } from "../tokens";
import type { PlayRow, TableRow } from "./schema";

export function newServerSeed(): string {
  return randomBytes(32).toString("hex");
}

export function commitmentOf(row: Pick<TableRow, "nonce" | "server_seed">): Commitment {
  return { nonce: row.nonce, serverSeedHash: sha256(row.server_seed) };
}

export function digestOf(serverSeed: string, clientSeed: string, nonce: number): string {
  return createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}`).digest("hex");
}

/** Gives the server seed away, so it is only for a play whose stake was taken. */
export function reveal(play: PlayRow): Round {
  const { server_seed: serverSeed, client_seed: clientSeed, bet, stake, draws, payout } = play;
  return { ...commitmentOf(play), serverSeed, clientSeed, bet, stake, draws, payout };
}
