import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { newName } from "./accounts";

export const FIREBASE = {
  apiKey: "key",
  projectId: "portal",
  authDomain: "portal.example",
  providers: ["google", "phone"],
};

export const nowInSeconds = () => Math.floor(Date.now() / 1_000);

export const claimsOf = ({ provider = "google.com", ...more } = {}) => ({
  iss: "https://securetoken.google.com/portal",
  aud: "portal",
  sub: newName(),
  exp: nowInSeconds() + 3_600,
  auth_time: nowInSeconds(),
  firebase: { sign_in_provider: provider },
  ...more,
});

/** Stands in for Google's key server, and signs ID tokens that it vouches for. */
export async function keyServer() {
  const keys = await generateKeyPair("RS256");
  const publicKey = { ...(await exportJWK(keys.publicKey)), kid: "one", alg: "RS256" };
  const web = createServer((_request, response) =>
    response.end(JSON.stringify({ keys: [publicKey] })),
  );
  await once(web.listen(0, "127.0.0.1").unref(), "listening");
  return {
    env: { FIREBASE_KEYS_URL: `http://127.0.0.1:${web.address().port}/keys` },
    signed: (more, key = keys.privateKey) =>
      new SignJWT(claimsOf(more)).setProtectedHeader({ alg: "RS256", kid: "one" }).sign(key),
  };
}
