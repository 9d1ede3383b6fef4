import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import styles from "./floating.module.css";

interface MenuProps {
  /** The button that opens it. */
  readonly trigger: ReactNode;
  readonly startsOpen?: boolean | undefined;
  readonly children: ReactNode;
}

export function Menu({ trigger, startsOpen, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} defaultOpen={startsOpen}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={styles.menu}
          align="end"
          sideOffset={10}
          collisionPadding={12}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuHeading({ children }: { readonly children: ReactNode }): ReactNode {
  return <DropdownMenu.Label className={styles.menuHeading}>{children}</DropdownMenu.Label>;
}

interface MenuItemProps {
  readonly icon: LucideIcon;
  readonly onSelect: () => void;
  readonly children: ReactNode;
}

export function MenuItem({ icon: Icon, onSelect, children }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item className={styles.item} onSelect={onSelect}>
      <Icon size={18} />
      {children}
    </DropdownMenu.Item>
  );
}

interface MenuChoicesProps<Value extends string> {
  readonly value: Value;
  readonly choices: readonly { value: Value; label: string; lang?: string }[];
  readonly onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({
  value,
  choices,
  onChange,
}: MenuChoicesProps<Value>): ReactNode {
  return (
    <DropdownMenu.RadioGroup value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      {choices.map((choice) => (
        <DropdownMenu.RadioItem
          key={choice.value}
          value={choice.value}
          lang={choice.lang}
          className={styles.item}
        >
          {choice.label}
          <DropdownMenu.ItemIndicator className={styles.tick}>
            <Check size={16} />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}
