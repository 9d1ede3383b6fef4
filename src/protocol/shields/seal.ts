import * as z from "zod/mini";
import { type Call, callName } from "../call";

/** The value of the `Encryption` header on a sealed body. */
export const SEAL_SCHEME = "x25519-aes256cbc-hmacsha256";

const hex = (bytes: number) => z.string().check(z.regex(new RegExp(`^[\\da-f]{${bytes * 2}}$`)));

/** `key` is the sender's one-time public key. `mac` covers the text `iv + data`. */
export const envelopeSchema = z.object({
  key: hex(32),
  iv: hex(16),
  data: z.base64(),
  mac: hex(32),
});
export type Envelope = z.output<typeof envelopeSchema>;

/** Each key is the HMAC of its label under the agreed secret, so a body opens for one call only. */
export function keyLabel(use: "cipher" | "mac", call: Call): string {
  return `riverboat ${use} ${callName(call)}`;
}
