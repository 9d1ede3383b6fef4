import { createRemoteJWKSet, decodeJwt, type JWTPayload, jwtVerify, UnsecuredJWT } from "jose";
import * as z from "zod/mini";
import type { FirebaseProvider } from "../../protocol/accounts/settings";
import { refusal } from "../../protocol/errors";
import { id } from "../../protocol/fields";
import type { Settings } from "../../protocol/settings";
import type { Config } from "../config";

/** A token counts only this soon after its owner really signed in, not after a silent refresh. */
export const FRESH_MINUTES = 10;

const PROVIDERS = { phone: "phone", "google.com": "google", "facebook.com": "facebook" } as const;

const claimsSchema = z.object({
  sub: id,
  auth_time: z.number(),
  phone_number: z.optional(z.e164()),
  firebase: z.object({ sign_in_provider: z.enum(["phone", "google.com", "facebook.com"]) }),
});

export interface FirebaseIdentity {
  readonly uid: string;
  readonly provider: FirebaseProvider;
  readonly mobile: string | undefined;
  /** Names the sign-in, which all of its tokens share. */
  readonly signIn: string;
}

/** The hosts that Firebase's code in the page needs. There are none until it is configured. */
export function firebaseSources(
  { firebase }: Settings,
  { firebase: { emulatorUrl } }: Config,
): Record<"scripts" | "frames" | "calls", string[]> {
  if (!firebase) return { scripts: [], frames: [], calls: [] };
  const recaptcha = "https://www.google.com/recaptcha/";
  const api = ["https://identitytoolkit.googleapis.com", "https://securetoken.googleapis.com"];
  return {
    scripts: ["https://apis.google.com", recaptcha, "https://www.gstatic.com/recaptcha/"],
    frames: [
      emulatorUrl ?? `https://${firebase.authDomain}`,
      recaptcha,
      "https://recaptcha.google.com/recaptcha/",
    ],
    calls: emulatorUrl ? [emulatorUrl] : [...api, recaptcha],
  };
}

const keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

async function verify(token: string, projectId: string, config: Config): Promise<JWTPayload> {
  const { keysUrl, emulatorUrl } = config.firebase;
  const expected = {
    issuer: `https://securetoken.google.com/${projectId}`,
    audience: projectId,
    requiredClaims: ["exp"],
  };
  // The emulator signs nothing. Only a demo may be pointed at it.
  if (emulatorUrl) return UnsecuredJWT.decode(token, expected).payload;

  decodeJwt(token);
  const keys = keySets.get(keysUrl) ?? createRemoteJWKSet(new URL(keysUrl));
  keySets.set(keysUrl, keys);
  return (await jwtVerify(token, keys, { ...expected, algorithms: ["RS256"] })).payload;
}

/** Checks an ID token as Firebase's documentation asks of a third-party library. */
export async function readIdToken(
  token: string,
  projectId: string,
  config: Config,
): Promise<FirebaseIdentity> {
  const payload = await verify(token, projectId, config).catch((error: unknown) => {
    const { code } = error as { code?: unknown };
    const isKeyServers =
      error instanceof TypeError || code === "ERR_JWKS_TIMEOUT" || code === "ERR_JOSE_GENERIC";
    throw isKeyServers
      ? refusal("unavailable", "Firebase's keys could not be fetched.")
      : refusal("invalid_id_token");
  });

  const claims = claimsSchema.safeParse(payload).data;
  if (!claims || Math.abs(Date.now() - claims.auth_time * 1_000) > FRESH_MINUTES * 60_000) {
    throw refusal("invalid_id_token");
  }
  return {
    uid: claims.sub,
    provider: PROVIDERS[claims.firebase.sign_in_provider],
    mobile: claims.phone_number,
    signIn: `${claims.sub}:${claims.auth_time}`,
  };
}
