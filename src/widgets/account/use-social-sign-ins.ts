import { useEffect } from "react";
import type { AccountRules } from "../../protocol/accounts/register-calls";

type Provider = "google" | "facebook";

interface SocialSignIn {
  readonly provider: Provider;
  /** Opens the provider's popup, and answers with an ID token. Call it in the click itself. */
  readonly signIn: () => Promise<string>;
}

/** The social logins that the operator offers. */
export function useSocialSignIns(firebase: AccountRules["firebase"] | undefined): SocialSignIn[] {
  const providers = firebase?.providers.filter((provider) => provider !== "phone") ?? [];
  const offered = providers.length > 0 ? firebase : undefined;

  // A popup may open only just after a click, so all that it needs must be here by then.
  useEffect(() => {
    if (offered)
      import("./firebase").then(
        ({ prepare }) => prepare(offered),
        () => undefined,
      );
  }, [offered]);

  if (!offered) return [];
  return providers.map((provider) => ({
    provider,
    signIn: async () => (await import("./firebase")).socialToken(offered, provider),
  }));
}
