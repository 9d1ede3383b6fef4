import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton } from "./button";
import styles from "./choices.module.css";
import { pageNumbers } from "./page-numbers";

interface PaginatorProps {
  readonly page: number;
  readonly totalPages: number;
  readonly onChange: (page: number) => void;
}

/** Absent when everything fits on one page. */
export function Paginator({ page, totalPages, onChange }: PaginatorProps): ReactNode {
  const { t } = useTranslation();
  if (totalPages <= 1) return null;

  return (
    <nav className={styles.paginator} aria-label={t("common.pageOf", { page, total: totalPages })}>
      <IconButton
        size="small"
        icon={ChevronLeft}
        label={t("common.previous")}
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      {pageNumbers(page, totalPages).map((number, index) =>
        number === null ? (
          <span key={`gap ${index}`}>…</span>
        ) : (
          <Button
            key={number}
            size="small"
            variant={number === page ? "primary" : "quiet"}
            aria-current={number === page && "page"}
            onClick={() => onChange(number)}
          >
            {number}
          </Button>
        ),
      )}
      <IconButton
        size="small"
        icon={ChevronRight}
        label={t("common.next")}
        disabled={page >= totalPages}
        onClick={() => onChange(page + 1)}
      />
    </nav>
  );
}
