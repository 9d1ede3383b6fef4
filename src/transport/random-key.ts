/** 128 random bits as hex. Unlike `crypto.randomUUID`, this also exists on a plain http page. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
