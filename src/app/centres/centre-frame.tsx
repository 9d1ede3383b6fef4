import { LayoutGrid } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { BackClosesDialogs } from "../../widgets/back-closes-dialogs";
import { PageBoundary } from "../../widgets/screens/lazy-page";
import styles from "./centre-frame.module.css";
import { CentreMenu, type CentreMenuProps } from "./centre-menu";

interface CentreFrameProps extends CentreMenuProps {
  readonly centre: "member" | "agent";
}

/** On a phone the menu unfolds under the page's title, and goes when another page is chosen. */
function FoldedMenu({ onOpen, ...menu }: CentreMenuProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={LayoutGrid} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("centre.pages")}
      </Button>
      {isOpen && (
        <CentreMenu
          {...menu}
          onOpen={(name) => {
            setOpen(false);
            onOpen(name);
          }}
        />
      )}
    </>
  );
}

/** A menu beside the page that it has chosen. It is the same as a route and in an overlay. */
export function CentreFrame({ centre, ...menu }: CentreFrameProps): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const { current } = menu;
  const title = <h2>{t(current.title)}</h2>;
  return (
    <div className={styles.room} data-centre>
      <div className={styles.frame}>
        {!isPhone && <CentreMenu {...menu} />}
        <div key={current.name} className={styles.page}>
          {isPhone ? (
            <div className={styles.heading}>
              {title}
              <FoldedMenu {...menu} />
            </div>
          ) : (
            title
          )}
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
