import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../hooks/use-account-rules";
import { useCommand } from "../hooks/use-command";
import { useQuery } from "../hooks/use-query";
import { type FreshProof, proofMethod } from "../protocol/calls/codes";
import { sendPaymentPasswordCode } from "../protocol/calls/passwords";
import { getSecurity } from "../protocol/calls/security";
import type { CallError } from "../protocol/errors";
import { Hint } from "../ui/blocks";
import { Button } from "../ui/button";
import { Alert } from "../ui/form";
import { useField, type Values } from "./fields-form";
import { fromFirebase, POPUP_BLOCKED } from "./firebase-errors";
import { ProofFields } from "./proof-fields";
import { ErrorAlert, QueryView } from "./query-view";

export function freshProofIn({ method, proofCode, firebaseIdToken }: Values): FreshProof {
  return {
    method: proofMethod.safeParse(method).data,
    verificationCode: proofCode,
    firebaseIdToken,
  };
}

function SocialProof(): ReactNode {
  const { t } = useTranslation();
  const firebase = useAccountRules().data?.firebase;
  const token = useField("firebaseIdToken", (value) =>
    value ? undefined : t("proof.signInAgain"),
  );
  const [error, setError] = useState<CallError>();
  // A popup may open only just after a click, so the code for it must be here by then.
  useEffect(() => void import("./firebase").catch(() => undefined), []);
  if (!firebase) return null;

  const signIn = (provider: "google" | "facebook"): void => {
    setError(undefined);
    import("./firebase")
      .then(({ socialToken }) => socialToken(firebase, provider))
      .then(token.onChange, (thrown: unknown) => setError(fromFirebase(thrown)));
  };

  return (
    <>
      {token.error ? (
        <Alert>{token.error}</Alert>
      ) : (
        <Hint>{t(token.value ? "proof.signedIn" : "proof.signInAgain")}</Hint>
      )}
      {firebase.providers
        .filter((provider) => provider !== "phone")
        .map((provider) => (
          <Button key={provider} onClick={() => signIn(provider)}>
            {t(`login.with.${provider}`)}
          </Button>
        ))}
      {error?.code === POPUP_BLOCKED ? (
        <Alert>{t("common.popupBlocked")}</Alert>
      ) : (
        <ErrorAlert error={error} />
      )}
    </>
  );
}

/** What a signed-in member gives in place of a password. Read it with `freshProofIn`. */
export function FreshProofFields(): ReactNode {
  const { t } = useTranslation();
  const codeRequest = useCommand(sendPaymentPasswordCode);
  return (
    <QueryView query={useQuery(getSecurity, {})}>
      {({ offers, hasSocialLogin }) => {
        if (offers.length === 0)
          return hasSocialLogin ? <SocialProof /> : <Alert>{t("proof.nothingBound")}</Alert>;
        return (
          <>
            <Hint>{t("proof.fresh")}</Hint>
            <ProofFields
              name="proofCode"
              offers={offers}
              send={(method) => codeRequest.submit({ method })}
            />
          </>
        );
      }}
    </QueryView>
  );
}
