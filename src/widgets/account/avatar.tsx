import {
  Anchor,
  Bird,
  Cat,
  Clover,
  Compass,
  Fish,
  Flame,
  Gem,
  type LucideIcon,
  Moon,
  Sailboat,
  Shell,
  Spade,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Avatar as AvatarName } from "../../protocol/accounts/avatars";
import styles from "./avatar.module.css";

const ICONS: Record<AvatarName, LucideIcon> = {
  anchor: Anchor,
  sailboat: Sailboat,
  compass: Compass,
  fish: Fish,
  shell: Shell,
  bird: Bird,
  cat: Cat,
  flame: Flame,
  clover: Clover,
  gem: Gem,
  spade: Spade,
  moon: Moon,
};

interface AvatarProps {
  readonly icon: AvatarName | null | undefined;
  /** Its first letter stands in where no picture was chosen. */
  readonly nickname: string | undefined;
  readonly size?: number;
}

export function Avatar({ icon, nickname = "", size = 32 }: AvatarProps): ReactNode {
  const Icon = icon && ICONS[icon];
  const [initial] = new Intl.Segmenter().segment(nickname);
  return (
    <span aria-hidden className={styles.avatar} style={{ fontSize: size / 2.2 }}>
      {Icon ? <Icon size={size * 0.56} /> : initial?.segment.toUpperCase()}
    </span>
  );
}
