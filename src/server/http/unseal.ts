import { createDecipheriv, createHmac } from "node:crypto";
import { x25519 } from "@noble/curves/ed25519.js";
import type { Call } from "../../protocol/call";
import { refusal } from "../../protocol/errors";
import { envelopeSchema, keyLabel } from "../../protocol/shields/seal";
import { isSameSecret } from "../tokens";
import type { Vault } from "../vault/vault";

type Keys = Pick<Vault, "keyFor">;

export function sealKeyOf(vault: Keys): string {
  return Buffer.from(x25519.getPublicKey(vault.keyFor("seal"))).toString("hex");
}

/** The body inside an envelope. Nothing is decrypted before its MAC holds, and every fault reads alike. */
export function unseal(call: Call, body: object, vault: Keys): Buffer {
  try {
    const { key, iv, data, mac } = envelopeSchema.parse(body);
    const secret = x25519.getSharedSecret(vault.keyFor("seal"), Buffer.from(key, "hex"));
    const keyFor = (use: "cipher" | "mac"): Buffer =>
      createHmac("sha256", secret).update(keyLabel(use, call)).digest();

    const expected = createHmac("sha256", keyFor("mac"))
      .update(iv + data)
      .digest("hex");
    if (!isSameSecret(mac, expected)) throw new Error("The MAC differs");

    const cipher = createDecipheriv("aes-256-cbc", keyFor("cipher"), Buffer.from(iv, "hex"));
    return Buffer.concat([cipher.update(data, "base64"), cipher.final()]);
  } catch {
    throw refusal("invalid_seal");
  }
}
