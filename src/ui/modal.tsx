import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./button";
import styles from "./modal.module.css";

interface ModalProps {
  readonly title: string;
  readonly description?: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, description, wide, onClose, children }: ModalProps): ReactNode {
  const { t } = useTranslation();
  const [opener] = useState(() => document.activeElement);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.overlay}>
          <Dialog.Content
            className={styles.modal}
            data-wide={wide}
            {...(description === undefined && { "aria-describedby": undefined })}
            onInteractOutside={(event) => {
              if ((event.target as Element).closest("[data-toast]")) event.preventDefault();
            }}
            onCloseAutoFocus={() => {
              if (opener instanceof HTMLElement) opener.focus();
            }}
          >
            <div className={styles.heading}>
              <Dialog.Title className={styles.title}>{title}</Dialog.Title>
              {description && (
                <Dialog.Description className={styles.description}>
                  {description}
                </Dialog.Description>
              )}
            </div>
            {children}
            <Dialog.Close asChild>
              <IconButton icon={X} label={t("common.close")} className={styles.close} />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
