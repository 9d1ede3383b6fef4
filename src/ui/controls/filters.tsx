import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CountPill } from "../data/count-pill";
import { useIsPhone } from "../layout/use-is-phone";
import { Modal } from "../overlays/modal";
import { Button } from "./button";
import styles from "./filters.module.css";

interface FiltersProps {
  /** What a phone's button says, if there is something better than "Filters". */
  readonly summary?: string;
  /** How many of them narrow the list. */
  readonly count: number;
  /** The sheet has closed: by its button if `confirmed`, and else by Back, the cross or outside. */
  readonly onClosed?: (confirmed: boolean) => void;
  readonly children: ReactNode;
}

/** The controls that narrow a list. A phone shows one button, which opens them in a sheet. */
export function Filters({ summary, count, onClosed, children }: FiltersProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (!useIsPhone()) return children;

  function close(confirmed: boolean): void {
    setOpen(false);
    onClosed?.(confirmed);
  }

  const title = t("common.filters");
  return (
    <>
      <Button icon={SlidersHorizontal} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {summary && <span className="visually-hidden">{title}: </span>}
        {summary ?? title}
        <CountPill count={count} />
      </Button>
      {isOpen && (
        <Modal title={title} onClose={() => close(false)}>
          <div className={styles.sheet}>{children}</div>
          <Button variant="primary" size="large" onClick={() => close(true)}>
            {t("common.showResults")}
          </Button>
        </Modal>
      )}
    </>
  );
}
