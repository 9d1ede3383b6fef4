import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "react-router-dom";
import styles from "./side-menu.module.css";

interface EntryProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** A path to go to, or something to do. */
  readonly action: string | (() => void);
}

export function Entry({ icon: Icon, label, action }: EntryProps): ReactNode {
  const look = {
    className: styles.entry,
    title: label,
    children: (
      <>
        <Icon size={18} />
        <span>{label}</span>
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
