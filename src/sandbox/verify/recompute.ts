import { Webhook, WebhookAsymmetric } from "standardwebhooks";
import { drawsOf, payoutOf, type Round } from "../../protocol/engines/round";

// A plain http page has no `crypto.subtle`. This library carries its own SHA-256 and HMAC, over
// messages of the shape `name.seconds.payload`.

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What a round must have been, worked out from its seeds with no help from the server. */
export function recompute({
  serverSeed,
  clientSeed,
  nonce,
  bet,
  stake,
}: Round): Pick<Round, "serverSeedHash" | "draws" | "payout"> {
  const hash = WebhookAsymmetric.signedContentHash("sandbox", "seed", new Date(0), serverSeed);
  const signature = new Webhook(serverSeed, { format: "raw" }).sign(
    "round",
    new Date(nonce * 1000),
    clientSeed,
  );
  const digest = Uint8Array.from(atob(signature.replace("v1,", "")), (char) => char.charCodeAt(0));

  const draws = drawsOf(bet.engine, toHex(digest));
  return { serverSeedHash: toHex(hash), draws, payout: payoutOf(bet, stake, draws) };
}
