import { x25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import AES from "crypto-js/aes";
import Hex from "crypto-js/enc-hex";
import HmacSHA256 from "crypto-js/hmac-sha256";
import type { Call } from "../protocol/call";
import { type Envelope, keyLabel } from "../protocol/shields/seal";
import { randomKey } from "./random-key";

/** Wraps a body so that only the server can read it, under a key that is used this once. */
export function seal(call: Call, body: object, serverKey: string): Envelope {
  const { secretKey, publicKey } = x25519.keygen();
  const secret = Hex.parse(bytesToHex(x25519.getSharedSecret(secretKey, hexToBytes(serverKey))));
  const keyFor = (use: "cipher" | "mac") => HmacSHA256(keyLabel(use, call), secret);

  const iv = randomKey();
  const data = AES.encrypt(JSON.stringify(body), keyFor("cipher"), {
    iv: Hex.parse(iv),
  }).toString();
  const mac = HmacSHA256(iv + data, keyFor("mac")).toString(Hex);
  return { key: bytesToHex(publicKey), iv, data, mac };
}
