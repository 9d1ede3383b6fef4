import * as z from "zod/mini";
import { botCheckAction, challengeSchema } from "./bot-check";
import { defineCall, nothing } from "../call";
import { ANYONE } from "../roles";

/** Gives the server's X25519 public key, in hex, for sealing a body. */
export const getSealKey = defineCall({
  method: "GET",
  path: "/wps/v2/seal-key",
  access: ANYONE,
  request: nothing,
  response: z.object({ key: z.string() }),
});

/**
 * Gives an ALTCHA proof-of-work challenge, which works once. There is none while `botCheck` is off.
 */
export const getChallenge = defineCall({
  method: "GET",
  path: "/wps/v2/bot-check",
  access: ANYONE,
  rateLimit: 300,
  request: z.object({ action: botCheckAction }),
  response: z.object({ challenge: z.nullable(challengeSchema) }),
});
