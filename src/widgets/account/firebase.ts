import { getApps, initializeApp } from "@firebase/app";
import {
  type Auth,
  browserPopupRedirectResolver,
  connectAuthEmulator,
  FacebookAuthProvider,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  RecaptchaVerifier,
  signInWithPhoneNumber,
  signInWithPopup,
} from "@firebase/auth";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { unlessDismissed } from "./picture-challenge";

type Settings = NonNullable<AccountRules["firebase"]>;

/** Firebase only vouches for someone once, so it keeps no login of its own. */
function authFor({ apiKey, projectId, authDomain, emulatorUrl }: Settings): Auth {
  const name = [apiKey, projectId, authDomain].join();
  const known = getApps().find((app) => app.name === name);
  const auth = initializeAuth(known ?? initializeApp({ apiKey, projectId, authDomain }, name), {
    persistence: inMemoryPersistence,
    popupRedirectResolver: browserPopupRedirectResolver,
  });
  if (emulatorUrl && !known) connectAuthEmulator(auth, emulatorUrl, { disableWarnings: true });
  return auth;
}

/** On Safari and on phones, this has Firebase fetch now what it would wait for before its popup. */
export function prepare(settings: Settings): void {
  authFor(settings);
}

export async function socialToken(
  settings: Settings,
  provider: "google" | "facebook",
): Promise<string> {
  const Provider = provider === "google" ? GoogleAuthProvider : FacebookAuthProvider;
  const { user } = await signInWithPopup(authFor(settings), new Provider());
  return user.getIdToken();
}

/** Has Firebase text a code, and returns what turns that code into an ID token. */
export async function textCode(
  settings: Settings,
  mobile: string,
  locale: string,
): Promise<(code: string) => Promise<string>> {
  const auth = authFor(settings);
  auth.languageCode = locale;
  const holder = document.body.appendChild(document.createElement("div"));
  const verifier = new RecaptchaVerifier(auth, holder, { size: "invisible" });
  try {
    await unlessDismissed(verifier.verify());
    const confirmation = await signInWithPhoneNumber(auth, mobile, verifier);
    // A code works once, and the form may be sent again after some other refusal.
    let token: string | undefined;
    return async (code) => (token ??= await (await confirmation.confirm(code)).user.getIdToken());
  } finally {
    verifier.clear();
    holder.remove();
  }
}
