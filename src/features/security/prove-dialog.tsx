import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useQuery } from "../../hooks/data/use-query";
import type { ContactKind } from "../../protocol/accounts/member-calls";
import { getSecurity } from "../../protocol/accounts/security-calls";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { ContactForm } from "./contact-form";

interface ProveDialogProps {
  readonly kind: ContactKind;
  readonly onLater: () => void;
}

/** Asks for proof of a contact that was only typed. It goes when the member's info no longer lists it. */
export function ProveDialog({ kind, onLater }: ProveDialogProps): ReactNode {
  const { t } = useTranslation();
  const rules = useAccountRules().data;
  const { data: security, retry } = useQuery(getSecurity, {});
  if (!rules || !security?.[kind]?.typed) return null;
  return (
    <Modal
      title={t(`security.prove.${kind}`)}
      description={t("security.prove.text")}
      onClose={onLater}
    >
      <ContactForm kind={kind} rules={rules} security={security} onDone={retry} />
      <Button variant="quiet" onClick={onLater}>
        {t("security.prove.later")}
      </Button>
    </Modal>
  );
}
