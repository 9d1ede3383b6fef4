import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { proofMethod } from "../../protocol/calls/codes";
import { sendVerificationCode, verifyLogin } from "../../protocol/calls/session";
import { Modal } from "../../ui/modal";
import { FieldsForm } from "../../widgets/fields-form";
import { ProofFields } from "../../widgets/proof-fields";
import type { useEntry } from "./use-entry";

/** The second step of a login from a new address, for as long as there is one. */
export function VerifyDialog({ pending, enter, abandon }: ReturnType<typeof useEntry>): ReactNode {
  const { t } = useTranslation();
  const verifying = useCommand(verifyLogin);
  const codeRequest = useCommand(sendVerificationCode);
  if (!pending) return null;
  const { ticket, offers } = pending;

  return (
    <Modal title={t("proof.title")} description={t("proof.text")} onClose={abandon}>
      <FieldsForm
        action={t("proof.submit")}
        onSubmit={({ method, verificationCode = "" }) =>
          enter(verifying.submit({ ticket, method: proofMethod.parse(method), verificationCode }))
        }
      >
        <ProofFields offers={offers} send={(method) => codeRequest.submit({ ticket, method })} />
      </FieldsForm>
    </Modal>
  );
}
