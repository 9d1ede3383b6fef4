import hmacSha256 from "crypto-js/hmac-sha256";
import sha256 from "crypto-js/sha256";
import { drawsOf, payoutOf, type Round } from "../../protocol/sandbox/engines/round";

/**
 * What a round must have been, worked out from its seeds with no help from the server. It uses
 * crypto-js because a plain http page has no `crypto.subtle`.
 */
export function recompute(round: Round): Pick<Round, "serverSeedHash" | "draws" | "payout"> {
  const { serverSeed, clientSeed, nonce, bet, stake } = round;
  const draws = drawsOf(bet.engine, hmacSha256(`${clientSeed}:${nonce}`, serverSeed).toString());
  return {
    serverSeedHash: sha256(serverSeed).toString(),
    draws,
    payout: payoutOf(bet, stake, draws),
  };
}
