import { sha256 } from "@noble/hashes/sha2.js";
import { solveChallenge } from "altcha-lib";
import type { Challenge, Proof } from "../protocol/shields/bot-check";

/** Does the proof of work. It hashes in script, since a plain http page has no `crypto.subtle`. */
export async function solve(challenge: Challenge): Promise<Proof | undefined> {
  const solution = await solveChallenge({
    challenge,
    deriveKey: (_parameters, salt, counter) =>
      Promise.resolve({ derivedKey: sha256.create().update(salt).update(counter).digest() }),
  });
  return solution ? { challenge, solution } : undefined;
}
