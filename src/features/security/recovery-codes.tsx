import { Copy, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { renewRecoveryCodes } from "../../protocol/accounts/security-calls";
import { Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { copyText } from "../../ui/browser/copy-text";
import { Modal } from "../../ui/overlays/modal";
import { saveFile } from "../../ui/browser/save-file";
import { FieldsForm } from "../../widgets/form/fields-form";
import { confirmationIn, ConfirmFields } from "../../widgets/account/payment-password";
import styles from "./security.module.css";

export function RecoveryCodesForm({
  onDone,
}: {
  readonly onDone: (codes: string[]) => void;
}): ReactNode {
  const { t } = useTranslation();
  const renewing = useCommand(renewRecoveryCodes);
  return (
    <FieldsForm
      action={t("security.recovery.renew")}
      onSubmit={async (values) =>
        onDone((await renewing.submit(confirmationIn(values))).recoveryCodes)
      }
    >
      <ConfirmFields />
    </FieldsForm>
  );
}

interface RecoveryCodesDialogProps {
  readonly codes: readonly string[];
  readonly onClose: () => void;
}

/** The one time that they are shown, so a stray click does not close it. */
export function RecoveryCodesDialog({ codes, onClose }: RecoveryCodesDialogProps): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<boolean>();
  const text = `${codes.join("\n")}\n`;
  return (
    <Modal
      keepsOnClickOutside
      title={t("security.recovery.title")}
      description={t("security.recovery.text")}
      onClose={onClose}
    >
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <Toolbar>
        <Button icon={Copy} onClick={() => void copyText(text).then(setCopied)}>
          {t("agent.referral.copy")}
        </Button>
        <Button icon={Download} onClick={() => saveFile(new Blob([text]), "recovery-codes.txt")}>
          {t("security.recovery.download")}
        </Button>
        <span role="status">
          {copied !== undefined && t(copied ? "agent.referral.copied" : "agent.referral.notCopied")}
        </span>
      </Toolbar>
      <Button variant="primary" size="large" onClick={onClose}>
        {t("security.recovery.kept")}
      </Button>
    </Modal>
  );
}
