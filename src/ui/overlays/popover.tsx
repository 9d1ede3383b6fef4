import { Popover as Primitive } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useIsPhone } from "../layout/use-is-phone";
import styles from "./floating.module.css";
import { Modal } from "./modal";

interface PopoverProps {
  readonly trigger: ReactNode;
  readonly title: string;
  /** Stands beside the title. */
  readonly action?: ReactNode;
  readonly onOpenChange?: (open: boolean) => void;
  readonly children: ReactNode;
}

/** A titled panel under its button. Its body scrolls. On a phone it is a sheet. */
export function Popover({
  trigger,
  title,
  action,
  onOpenChange,
  children,
}: PopoverProps): ReactNode {
  const isPhone = useIsPhone();
  const [isOpen, setOpen] = useState(false);
  function change(open: boolean): void {
    setOpen(open);
    onOpenChange?.(open);
  }

  return (
    <Primitive.Root open={isOpen} onOpenChange={change}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      {isOpen && isPhone && (
        <Modal title={title} onClose={() => change(false)}>
          <div className={styles.sheet}>{children}</div>
          {action}
        </Modal>
      )}
      {!isPhone && (
        <Primitive.Portal>
          <Primitive.Content
            className={styles.panel}
            aria-label={title}
            align="end"
            sideOffset={10}
            collisionPadding={12}
          >
            <div className={styles.panelHeading}>
              <h2>{title}</h2>
              {action}
            </div>
            <div className={styles.panelBody} tabIndex={0} role="group" aria-label={title}>
              {children}
            </div>
          </Primitive.Content>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}

/** For a button in a panel that leads elsewhere. */
export function ClosesPopover({ children }: { readonly children: ReactNode }): ReactNode {
  return <Primitive.Close asChild>{children}</Primitive.Close>;
}
