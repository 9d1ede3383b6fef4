import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../controls/button";
import styles from "../form/form.module.css";
import { Modal } from "./modal";

interface ConfirmDialogProps {
  readonly title: string;
  /** What the button that goes ahead says. */
  readonly action: string;
  readonly busy?: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** Asks before something is done. The focus starts on Cancel. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, action, busy, onConfirm, onCancel, children } = props;
  const { t } = useTranslation();
  return (
    <Modal title={title} onClose={onCancel}>
      <div className={styles.form}>{children}</div>
      <div className={styles.actions}>
        <Button size="large" onClick={onCancel}>
          {t("common.cancel")}
        </Button>
        <Button size="large" variant="primary" busy={busy} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Modal>
  );
}
