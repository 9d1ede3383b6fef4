import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { errorText } from "../i18n/error-text";
import type { CallError } from "../protocol/errors";
import { Failed, Loading } from "../ui/layout/placeholder";
import styles from "./sandbox.module.css";

interface FrameProps {
  readonly title: string;
  readonly note: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The card in which a sandbox page stands, and which says that it is one. */
export function Frame({ title, note, wide, children }: FrameProps): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={styles.page} data-wide={wide}>
      <p className={styles.label}>
        <FlaskConical size={14} />
        {t("demo.label")}
      </p>
      <div className={styles.card}>
        <div className={styles.heading}>
          <h1>{title}</h1>
          <p>{note}</p>
        </div>
        {children}
      </div>
    </main>
  );
}

export function NotLoaded({
  error,
  onRetry,
}: {
  readonly error?: CallError;
  readonly onRetry: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return error ? <Failed text={errorText(t, error)} onRetry={onRetry} /> : <Loading />;
}
