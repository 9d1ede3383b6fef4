import { CloudOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, Spinner } from "../controls/button";
import styles from "./placeholder.module.css";

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="status" data-placeholder className={styles.placeholder}>
      <Spinner size={24} />
      {t("common.loading")}
    </div>
  );
}

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly text: string;
  /** What can be done about it. */
  readonly children?: ReactNode;
}

export function Empty({ icon: Icon, text, children }: EmptyProps): ReactNode {
  return (
    <div data-placeholder className={styles.placeholder}>
      <Icon size={24} />
      {text}
      {children}
    </div>
  );
}

export function Failed({
  text,
  onRetry,
}: {
  readonly text: string;
  readonly onRetry: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="alert" data-placeholder className={styles.placeholder}>
      <CloudOff size={24} />
      {text}
      <Button size="small" onClick={onRetry}>
        {t("common.retry")}
      </Button>
    </div>
  );
}
