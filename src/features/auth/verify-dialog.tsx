import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { proofMethod } from "../../protocol/accounts/code-calls";
import {
  type PendingLogin,
  sendVerificationCode,
  TRUST_DAYS,
  verifyLogin,
} from "../../protocol/accounts/session-calls";
import { Hint } from "../../ui/layout/blocks";
import { Checkbox } from "../../ui/form/checkbox";
import { Modal } from "../../ui/overlays/modal";
import { FieldsForm } from "../../widgets/form/fields-form";
import { ProofFields } from "../../widgets/account/proof-fields";
import { useEntry } from "./use-entry";

/** The second step of a login, for as long as there is one. */
export function VerifyDialog({ pending, enter, abandon }: ReturnType<typeof useEntry>): ReactNode {
  const { t } = useTranslation();
  const verifying = useCommand(verifyLogin);
  const codeRequest = useCommand(sendVerificationCode);
  const [trust, setTrust] = useState(false);
  if (!pending) return null;
  const { ticket, offers } = pending;
  const byApp = offers[0]?.method === "authenticator";

  return (
    <Modal
      title={t("proof.title")}
      description={t(byApp ? "proof.byApp" : "proof.text")}
      onClose={abandon}
    >
      <FieldsForm
        action={t("proof.submit")}
        onSubmit={({ method, verificationCode = "" }) =>
          enter(
            verifying.submit({
              ticket,
              method: proofMethod.parse(method),
              verificationCode,
              trust,
            }),
          )
        }
      >
        <ProofFields offers={offers} send={(method) => codeRequest.submit({ ticket, method })} />
        {byApp && (
          <Checkbox checked={trust} onChange={setTrust}>
            {t("proof.trust", { days: TRUST_DAYS })}
          </Checkbox>
        )}
      </FieldsForm>
      {byApp && <Hint>{t("proof.lostBoth")}</Hint>}
    </Modal>
  );
}

/** The same, for a login that was held before the page had been drawn. */
export function HeldLoginDialog({ held }: { readonly held: PendingLogin }): ReactNode {
  return <VerifyDialog {...useEntry(undefined, held)} />;
}
