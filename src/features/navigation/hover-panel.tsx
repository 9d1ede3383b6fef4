import {
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import styles from "./hover-panel.module.css";

/** Long enough for a pointer to pass over without opening it, and to cross from the trigger to it. */
const DELAY_MS = 150;

interface TriggerProps {
  readonly style: CSSProperties;
  readonly onPointerEnter: (event: PointerEvent) => void;
  readonly onPointerLeave: () => void;
}

/** What makes a button keep the panel open, for a click, a tap or a key. */
type Pinning = Pick<ComponentProps<"button">, "popoverTarget" | "onClick" | "aria-expanded">;

interface HoverPanelProps {
  readonly trigger: (props: TriggerProps, pinning: Pinning) => ReactNode;
  readonly label: string;
  readonly side: "left" | "right" | "bottom";
  /** Rendered only while it is open. */
  readonly children: (close: () => void) => ReactNode;
}

/** A panel that a mouse opens by hovering. It is the browser's own popover, so Escape closes it. */
export function HoverPanel({ trigger, label, side, children }: HoverPanelProps): ReactNode {
  const id = useId();
  const anchor = `--${id.replace(/\W/g, "")}`;
  const panel = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"closed" | "entering" | "hovered" | "leaving" | "pinned">(
    "closed",
  );
  const isOpen = state !== "closed" && state !== "entering";
  const close = (): void => setState("closed");

  useEffect(() => {
    if (state !== "entering" && state !== "leaving") return undefined;
    const timer = setTimeout(() => setState(state === "entering" ? "hovered" : "closed"), DELAY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  useEffect(() => {
    if (!isOpen) return undefined;
    const shown = panel.current;
    shown?.showPopover();
    return () => shown?.hidePopover();
  }, [isOpen]);

  const hovering = {
    onPointerEnter({ pointerType }: PointerEvent): void {
      if (pointerType === "mouse" && state !== "pinned") setState(isOpen ? "hovered" : "entering");
    },
    onPointerLeave(): void {
      if (state !== "pinned") setState(isOpen ? "leaving" : "closed");
    },
  };
  const pinning: Pinning = {
    popoverTarget: id,
    "aria-expanded": isOpen,
    onClick(click) {
      click.preventDefault();
      setState(state === "pinned" ? "closed" : "pinned");
    },
  };

  return (
    <>
      {trigger({ style: { anchorName: anchor }, ...hovering }, pinning)}
      <div
        ref={panel}
        id={id}
        popover="auto"
        role="group"
        aria-label={label}
        className={styles.panel}
        data-side={side}
        style={{ positionAnchor: anchor }}
        onToggle={({ newState }) => newState === "closed" && isOpen && close()}
        {...hovering}
      >
        {isOpen && children(close)}
      </div>
    </>
  );
}
