import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBadges, useLogin } from "../../hooks/data/use-stores";
import type { BadgeName } from "../../protocol/live/member-state";
import { CountPill } from "../../ui/data/count-pill";
import { BackClosesDialogs } from "../../widgets/back-closes-dialogs";
import styles from "./centre-frame.module.css";
import type { CentrePage } from "../../widgets/screens/declarations";
import { PageBoundary } from "../../widgets/screens/lazy-page";

function Badge({ name }: { readonly name: BadgeName }): ReactNode {
  return <CountPill count={useBadges()[name]} />;
}

interface CentreFrameProps {
  readonly centre: "member" | "agent";
  /** What the menu is called. */
  readonly label: string;
  readonly pages: readonly CentrePage[];
  readonly current: CentrePage;
  readonly onOpen: (name: string) => void;
}

/** A menu beside the page that it has chosen. It is the same as a route and in an overlay. */
export function CentreFrame({
  centre,
  label,
  pages,
  current,
  onOpen,
}: CentreFrameProps): ReactNode {
  const { t } = useTranslation();
  const excluded = useLogin().member?.excluded;
  const listed = pages.filter(({ isOffer }) => !(excluded && isOffer));
  return (
    <div className={styles.room}>
      <div className={styles.frame}>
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
        <div key={current.name} className={styles.page}>
          <h2>{t(current.title)}</h2>
          <PageBoundary>
            <BackClosesDialogs scope={centre}>
              <current.Page />
            </BackClosesDialogs>
          </PageBoundary>
        </div>
      </div>
    </div>
  );
}
