import {
  Anchor,
  Bell,
  Cherry,
  Citrus,
  Clover,
  Crown,
  Gem,
  type LucideIcon,
  Star,
} from "lucide-react";
import type { ReactNode } from "react";
import type { SlotSymbol } from "../../protocol/sandbox/engines/slot";
import styles from "./slot.module.css";

const ICONS: Readonly<Record<SlotSymbol, LucideIcon>> = {
  cherry: Cherry,
  citrus: Citrus,
  clover: Clover,
  bell: Bell,
  anchor: Anchor,
  gem: Gem,
  crown: Crown,
  wild: Star,
};

export function SymbolIcon({ symbol }: { readonly symbol: SlotSymbol }): ReactNode {
  const Icon = ICONS[symbol];
  return <Icon className={styles.symbol} data-symbol={symbol} strokeWidth={1.5} />;
}
