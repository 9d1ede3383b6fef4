import { Popover } from "radix-ui";
import { type PointerEvent, type ReactNode, useEffect, useState } from "react";
import styles from "./floating.module.css";

/** Long enough for the pointer to cross from the button to the panel. */
const LINGER_MS = 250;

interface HoverPanelProps {
  readonly trigger: ReactNode;
  readonly label: string;
  readonly side: "left" | "right";
  readonly children: ReactNode;
}

/** A panel beside its button. A mouse opens it by hovering; a click or a key keeps it open. */
export function HoverPanel({ trigger, label, side, children }: HoverPanelProps): ReactNode {
  const [state, setState] = useState<"closed" | "hovered" | "leaving" | "pinned">("closed");
  const [takesFocus, setTakesFocus] = useState(false);
  useEffect(() => {
    if (state !== "leaving") return undefined;
    const timer = setTimeout(() => setState("closed"), LINGER_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const hovering = {
    onPointerEnter({ pointerType }: PointerEvent): void {
      if (pointerType !== "mouse" || state === "pinned") return;
      setState("hovered");
      setTakesFocus(false);
    },
    onPointerLeave(): void {
      if (state === "hovered") setState("leaving");
    },
  };
  const keepFocus = (event: Event): void => {
    if (!takesFocus) event.preventDefault();
  };

  return (
    <Popover.Root open={state !== "closed"} onOpenChange={() => setState("closed")}>
      <Popover.Trigger
        asChild
        {...hovering}
        onClick={(click) => {
          click.preventDefault();
          setState(state === "pinned" ? "closed" : "pinned");
          setTakesFocus(true);
        }}
      >
        {trigger}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={styles.menu}
          aria-label={label}
          side={side}
          sideOffset={12}
          collisionPadding={12}
          onOpenAutoFocus={keepFocus}
          onCloseAutoFocus={keepFocus}
          {...hovering}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
