import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBadges, useLogin } from "../../hooks/data/use-stores";
import type { BadgeName } from "../../protocol/live/member-state";
import { CountPill } from "../../ui/data/count-pill";
import type { CentrePage } from "../../widgets/screens/declarations";
import styles from "./centre-frame.module.css";

function Badge({ name }: { readonly name: BadgeName }): ReactNode {
  return <CountPill count={useBadges()[name]} />;
}

export interface CentreMenuProps {
  /** What the menu is called. */
  readonly label: string;
  readonly pages: readonly CentrePage[];
  readonly current: CentrePage;
  readonly onOpen: (name: string) => void;
}

export function CentreMenu({ label, pages, current, onOpen }: CentreMenuProps): ReactNode {
  const { t } = useTranslation();
  const excluded = useLogin().member?.excluded;
  const listed = pages.filter(({ isOffer }) => !(excluded && isOffer));
  return (
    <nav aria-label={label} className={styles.menu}>
      {listed.map(({ name, icon: Icon, title, badge }) => (
        <button
          key={name}
          type="button"
          aria-current={name === current.name ? "page" : undefined}
          onClick={() => onOpen(name)}
        >
          <Icon size={18} />
          <span className={styles.label}>{t(title)}</span>
          {badge && <Badge name={badge} />}
        </button>
      ))}
    </nav>
  );
}
