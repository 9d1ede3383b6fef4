import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { type FreshProof, proofMethod } from "../../protocol/accounts/code-calls";
import { sendPaymentPasswordCode } from "../../protocol/accounts/password-calls";
import { getSecurity } from "../../protocol/accounts/security-calls";
import type { CallError } from "../../protocol/errors";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { useField, type Values } from "../form/fields-form";
import { fromFirebase, POPUP_BLOCKED } from "./firebase-errors";
import { ProofFields } from "./proof-fields";
import { useSocialSignIns } from "./use-social-sign-ins";
import { ErrorAlert, QueryView } from "../query-view";

export function freshProofIn({ method, proofCode, firebaseIdToken }: Values): FreshProof {
  return {
    method: proofMethod.safeParse(method).data,
    verificationCode: proofCode,
    firebaseIdToken,
  };
}

function SocialProof(): ReactNode {
  const { t } = useTranslation();
  const social = useSocialSignIns(useAccountRules().data?.firebase);
  const token = useField("firebaseIdToken", (value) =>
    value ? undefined : t("proof.signInAgain"),
  );
  const [error, setError] = useState<CallError>();

  const prove = (signIn: () => Promise<string>): void => {
    setError(undefined);
    signIn().then(token.onChange, (thrown: unknown) => setError(fromFirebase(thrown)));
  };

  return (
    <>
      {token.error ? (
        <Alert>{token.error}</Alert>
      ) : (
        <Hint>{t(token.value ? "proof.signedIn" : "proof.signInAgain")}</Hint>
      )}
      {social.map(({ provider, signIn }) => (
        <Button key={provider} onClick={() => prove(signIn)}>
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
