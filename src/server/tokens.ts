import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 192 random bits, safe in an address. */
export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** What is stored in a token's place. A token is random, so a fast hash is enough. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(24).toString("base64")}`;
}
