import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "react-router-dom";
import { CountPill } from "../../ui/data/count-pill";
import styles from "./side-menu.module.css";

interface EntryProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** A path to go to, or something to do. */
  readonly action: string | (() => void);
  /** How many things wait there. */
  readonly count?: number;
}

export function Entry({ icon: Icon, label, action, count = 0 }: EntryProps): ReactNode {
  const look = {
    className: styles.entry,
    title: label,
    children: (
      <>
        <Icon size={18} />
        <span>{label}</span>
        <CountPill count={count} />
      </>
    ),
  };
  return (
    <li>
      {typeof action === "string" ? (
        <NavLink to={action} {...look} />
      ) : (
        <button type="button" onClick={action} {...look} />
      )}
    </li>
  );
}
