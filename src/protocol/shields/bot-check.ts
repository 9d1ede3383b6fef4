import * as z from "zod/mini";
import type { Call } from "../call";

export const botCheckAction = z.enum(["login", "register", "sms"]);

const hex = z.string().check(z.regex(/^([\da-f]{2}){1,64}$/));

/** An ALTCHA challenge, version 2. */
export const challengeSchema = z.object({
  parameters: z.object({
    algorithm: z.literal("SHA-256"),
    cost: z.literal(1),
    data: z.object({ action: botCheckAction }),
    expiresAt: z.number(),
    keyLength: z.literal(32),
    keyPrefix: hex,
    nonce: hex,
    salt: hex,
  }),
  signature: hex,
});
export type Challenge = z.output<typeof challengeSchema>;

/** What a call's `altcha` field holds. */
export const proofSchema = z.object({
  challenge: challengeSchema,
  solution: z.object({ counter: z.uint32(), derivedKey: hex }),
});
export type Proof = z.output<typeof proofSchema>;

/** A login by code or by Firebase takes none: getting that code or token was checked already. */
export function proofNeededFor(call: Call, input: object): Call["botCheck"] {
  const { type = "username" } = input as { type?: unknown };
  return call.botCheck === "login" && type !== "username" ? undefined : call.botCheck;
}
