import { hash, verify } from "@node-rs/argon2";
import { newToken } from "../../../tokens";

/** Argon2id, the library's default, at OWASP's minimum cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they compose the same letters, so they are compared in one form. */
const canonical = (password: string): string => password.normalize("NFKC");

export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password), COST);
}

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so the time does not tell whether an account exists. */
export async function isPassword(
  password: string,
  stored: string | null | undefined,
): Promise<boolean> {
  const matches = await verify(
    stored ?? (await (decoy ??= hashPassword(newToken()))),
    canonical(password),
  );
  return matches && !!stored;
}
