import { Popover as Primitive } from "radix-ui";
import type { ReactNode } from "react";
import styles from "./floating.module.css";

interface PopoverProps {
  readonly trigger: ReactNode;
  readonly title: string;
  /** Stands beside the title. */
  readonly action?: ReactNode;
  readonly onOpenChange?: (open: boolean) => void;
  readonly children: ReactNode;
}

/** A titled panel under its button. Its body scrolls. */
export function Popover({
  trigger,
  title,
  action,
  onOpenChange,
  children,
}: PopoverProps): ReactNode {
  return (
    <Primitive.Root onOpenChange={onOpenChange}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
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
    </Primitive.Root>
  );
}
