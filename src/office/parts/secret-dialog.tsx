import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button";
import { copyText } from "../../ui/browser/copy-text";
import { Modal } from "../../ui/overlays/modal";
import styles from "../pages/pages.module.css";
import { useWords } from "../use-words";
import { useChanges } from "./changes";

interface SecretDialogProps {
  readonly title: string;
  readonly description: string;
  readonly secret: string;
  /** What the button that copies it says. */
  readonly copyLabel: string;
  readonly onClose: () => void;
}

/** Something to pass on, which the server gives only once. */
export function SecretDialog({ secret, copyLabel, ...modal }: SecretDialogProps): ReactNode {
  const { portal } = useWords();
  const { announce } = useChanges();
  const copy = async (): Promise<void> =>
    announce(
      portal((await copyText(secret)) ? "agent.referral.copied" : "agent.referral.notCopied"),
    );
  return (
    <Modal {...modal} keepsOnClickOutside>
      <code className={styles.code}>{secret}</code>
      <Button variant="primary" icon={Copy} onClick={() => void copy()}>
        {copyLabel}
      </Button>
    </Modal>
  );
}
