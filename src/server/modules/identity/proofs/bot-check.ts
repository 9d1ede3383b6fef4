import { randomInt } from "node:crypto";
import { createChallenge, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/sha";
import {
  type Challenge,
  challengeSchema,
  proofNeededFor,
  proofSchema,
} from "../../../../protocol/shields/bot-check";
import type { Call } from "../../../../protocol/call";
import { refusal } from "../../../../protocol/errors";
import type { Services } from "../../../services";
import { tally } from "./tallies";

const VALID_MINUTES = 5;
/** A solver makes this many SHA-256 hashes. */
const WORK = { min: 10_000, max: 40_000 };

const secretOf = ({ vault }: Services): string => vault.keyFor("bot-check").toString("hex");

export async function newChallenge(
  services: Services,
  action: NonNullable<Call["botCheck"]>,
): Promise<Challenge> {
  const challenge = await createChallenge({
    algorithm: "SHA-256",
    cost: 1,
    counter: randomInt(WORK.min, WORK.max),
    data: { action },
    deriveKey,
    expiresAt: new Date(Date.now() + VALID_MINUTES * 60_000),
    hmacSignatureSecret: secretOf(services),
  });
  return challengeSchema.parse(challenge);
}

/** A proof is good for the action that it was made for, and once. */
export async function checkProof(services: Services, call: Call, fields: object): Promise<void> {
  const action = proofNeededFor(call, fields);
  if (!action || !services.installation.settings.botCheck) return;

  const proof = proofSchema.safeParse((fields as { altcha?: unknown }).altcha).data;
  if (proof?.challenge.parameters.data.action !== action) throw refusal("bot_check_failed");

  const hmacSignatureSecret = secretOf(services);
  const { verified } = await verifySolution({ ...proof, deriveKey, hmacSignatureSecret });
  const subject = `proof:${proof.challenge.parameters.nonce}`;
  if (!verified || (await tally(services.db, subject, 2 * VALID_MINUTES)) > 1) {
    throw refusal("bot_check_failed");
  }
}
