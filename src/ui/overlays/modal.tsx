import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../controls/button";
import { useIsPhone } from "../layout/use-is-phone";
import { useDialogWatch } from "./dialog-watch";
import styles from "./modal.module.css";
import { useDrag } from "./use-drag";
import { useTurnToOpen } from "./use-turn-to-open";

interface ModalProps {
  readonly title: string;
  readonly description?: string;
  /** `stage`, and the wider `game` and `centre`, give nearly all of their room to what they hold. */
  readonly size?: "wide" | "form" | "stage" | "game" | "centre" | "drawer";
  /** Stand beside the title. */
  readonly tools?: ReactNode;
  /** With none, it has no close button, and neither Escape nor a click outside closes it. */
  readonly onClose?: () => void;
  /** For one that shows what cannot be had again. One that holds typing keeps by itself. */
  readonly keepsOnClickOutside?: boolean;
  readonly children: ReactNode;
}

function OnMount({ run }: { readonly run: () => void }): null {
  useEffect(run, [run]);
  return null;
}

/** For a moment after a modal opens, the one under it still gets the key. */
function passEscapeToTop(event: KeyboardEvent, own: Element | null): void {
  const top = [...document.querySelectorAll("[data-modal]")].at(-1);
  if (top === own) return;
  event.preventDefault();
  top?.querySelector<HTMLElement>(":scope > [data-close]")?.click();
}

function holdsTyping(field: HTMLInputElement): boolean {
  return (
    field.isConnected && field.value !== "" && /^(text|password|tel|email|date)/.test(field.type)
  );
}

/** A dialog that is open for as long as it is rendered. Its heading drags it. On a phone it is a sheet. */
export function Modal({
  title,
  description,
  size,
  tools,
  onClose,
  keepsOnClickOutside = false,
  children,
}: ModalProps): ReactNode {
  const { t } = useTranslation();
  const [box, startDrag] = useDrag<HTMLDivElement>();
  const [isTurn, onOpened] = useTurnToOpen();
  const [opener] = useState(() => document.activeElement);
  const [typedIn] = useState(() => new Set<HTMLInputElement>());
  const isPhone = useIsPhone();
  useDialogWatch(onClose);

  return (
    <Dialog.Root open={isTurn} onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.overlay}>
          <Dialog.Content
            className={styles.modal}
            data-modal
            data-size={size}
            ref={box}
            {...(description === undefined && { "aria-describedby": undefined })}
            onInteractOutside={(event) => {
              // Toasts, a bot check and a password manager's menu lie outside too, above the backdrop.
              const isBackdrop = event.target === box.current?.parentElement;
              if (!isBackdrop || keepsOnClickOutside || [...typedIn].some(holdsTyping))
                event.preventDefault();
            }}
            onOpenAutoFocus={(event) => {
              if (!isPhone) return;
              // The focus in a field would raise the keyboard over what has yet to be read.
              event.preventDefault();
              box.current?.focus({ preventScroll: true });
            }}
            onInput={({ target }) => typedIn.add(target as HTMLInputElement)}
            onEscapeKeyDown={(event) => passEscapeToTop(event, box.current)}
            onCloseAutoFocus={() => {
              if (opener instanceof HTMLElement) opener.focus();
            }}
          >
            <div className={styles.heading} onPointerDown={isPhone ? undefined : startDrag}>
              <Dialog.Title className={styles.title}>{title}</Dialog.Title>
              {description && (
                <Dialog.Description className={styles.description}>
                  {description}
                </Dialog.Description>
              )}
              {tools && <div className={styles.tools}>{tools}</div>}
            </div>
            {children}
            <OnMount run={onOpened} />
            {onClose && (
              <Dialog.Close asChild>
                <IconButton
                  icon={X}
                  label={t("common.close")}
                  className={styles.close}
                  data-close
                />
              </Dialog.Close>
            )}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
