import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts what must stay secret from whoever reads the database or a backup. */
export class Vault {
  readonly #key: Buffer;
  readonly #cipherKey: Buffer;
  readonly #digestKey: Buffer;

  constructor(key: Buffer) {
    this.#key = key;
    this.#cipherKey = this.keyFor("cipher");
    this.#digestKey = this.keyFor("digest");
  }

  /** 32 bytes that every node on this database derives alike. */
  keyFor(purpose: string): Buffer {
    return createHmac("sha256", this.#key).update(purpose).digest();
  }

  encrypt(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#cipherKey, nonce);
    const body = [cipher.update(text, "utf8"), cipher.final()];
    return Buffer.concat([nonce, ...body, cipher.getAuthTag()]).toString("base64");
  }

  /** Throws on what was changed, or was encrypted under another key. */
  decrypt(stored: string): string {
    const bytes = Buffer.from(stored, "base64");
    const decipher = createDecipheriv(CIPHER, this.#cipherKey, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    }).setAuthTag(bytes.subarray(-TAG_BYTES));
    const body = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]).toString();
  }

  /** Equal for equal texts. Without the key it cannot be matched against a guess. */
  digest(text: string): string {
    return createHmac("sha256", this.#digestKey).update(text).digest("hex");
  }
}
