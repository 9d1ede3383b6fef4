import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";

interface Look {
  readonly variant?: "primary" | "secondary" | "quiet";
  readonly size?: "small" | "medium" | "large";
  readonly icon?: LucideIcon;
}

function classOf({ variant = "secondary", size = "medium" }: Look, className?: string): string {
  return clsx(styles.button, styles[variant], styles[size], className);
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  readonly busy?: boolean;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, icon: Icon, busy = false, className, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classOf({ variant, size }, className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (click) => click.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & ComponentProps<"a">): ReactNode {
  const { variant, size, icon: Icon, className, children, ...rest } = props;
  return (
    <a className={classOf({ variant, size }, className)} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </a>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly size?: "small" | "medium";
}

export function IconButton({
  icon: Icon,
  label,
  size,
  className,
  children,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      size={size}
      className={clsx(styles.iconOnly, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon size={size === "small" ? 16 : 20} />
      {children}
    </Button>
  );
}

export function Spinner({ size = 18 }: { readonly size?: number }): ReactNode {
  return <LoaderCircle size={size} className={styles.spinner} />;
}
