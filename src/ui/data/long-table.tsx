import { useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import styles from "./long-table.module.css";

interface LongTableProps<Row> {
  readonly label: string;
  readonly titles: readonly string[];
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => string;
  /** In pixels, and the same for every row. */
  readonly rowHeight: number;
  /** A row's cells, each with its ARIA role. */
  readonly cells: (row: Row) => ReactNode;
  /** Stands above the table, and is told which rows are drawn. */
  readonly above?: (drawn: readonly Row[]) => ReactNode;
  /** Must give the table a greatest height, and may give its rows their columns. */
  readonly className: string | undefined;
}

/** A table of any length. It scrolls, and draws only the rows that are in view or nearly so. */
export function LongTable<Row>(props: LongTableProps<Row>): ReactNode {
  const { label, titles, rows, keyOf, rowHeight, cells, above, className } = props;
  const scroller = useRef<HTMLDivElement>(null);

  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing of it reaches a memoized row.
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  useEffect(() => virtual.measure(), [virtual, rowHeight]);
  const drawn = virtual.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows[index];
    return row ? [{ row, index, start }] : [];
  });

  return (
    <>
      {above?.(drawn.map(({ row }) => row))}
      <div
        ref={scroller}
        role="table"
        aria-label={label}
        aria-rowcount={rows.length + 1}
        tabIndex={0}
        hidden={rows.length === 0}
        className={clsx(styles.table, className)}
      >
        <div role="row" aria-rowindex={1} className={styles.head}>
          {titles.map((title) => (
            <span key={title} role="columnheader">
              {title}
            </span>
          ))}
        </div>
        <div role="rowgroup" className={styles.rows} style={{ height: virtual.getTotalSize() }}>
          {drawn.map(({ row, index, start }) => (
            <div
              key={keyOf(row)}
              role="row"
              aria-rowindex={index + 2}
              style={{ height: rowHeight, top: start }}
            >
              {cells(row)}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
