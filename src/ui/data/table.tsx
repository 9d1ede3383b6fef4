import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./table.module.css";

export interface Column<Row> {
  /** Also what the column sorts by. */
  readonly name: string;
  readonly title: string;
  readonly cell: (row: Row) => ReactNode;
  /** Aligned to the end, in tabular figures. */
  readonly numeric?: boolean;
}

export interface Sorting {
  readonly sort: string;
  readonly order: "asc" | "desc";
}

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly sortable?: readonly string[];
  readonly sorting?: Sorting;
  readonly onSort?: (sorting: Sorting) => void;
}

/** A phone has room for this many. With more, each row becomes a card. */
const FITTING_COLUMNS = 3;

const ORDERS = {
  asc: { Icon: ArrowUp, said: "ascending" },
  desc: { Icon: ArrowDown, said: "descending" },
  none: { Icon: ChevronsUpDown, said: undefined },
} as const;

/** A table that scrolls sideways, also by keyboard, where it is too wide. */
export function Table<Row extends { readonly id: string }>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, sortable = [], sorting, onSort } = props;

  function heading({ name, title, numeric }: Column<Row>): ReactNode {
    const order = name === sorting?.sort ? sorting.order : "none";
    const { Icon, said } = ORDERS[order];
    const sort = (): void => onSort?.({ sort: name, order: order === "desc" ? "asc" : "desc" });
    return (
      <th key={name} scope="col" data-numeric={numeric} aria-sort={said}>
        {sortable.includes(name) ? (
          <button type="button" onClick={sort}>
            {title}
            <Icon size={14} />
          </button>
        ) : (
          title
        )}
      </th>
    );
  }

  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={styles.scroller}
      data-cards={columns.length > FITTING_COLUMNS}
    >
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ name, title, cell, numeric }) => (
                <td key={name} data-label={title} data-numeric={numeric}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's main text, with a quieter line under it. */
export function Noted({
  note,
  children,
}: {
  readonly note: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <>
      {children}
      {note && <span className={styles.note}>{note}</span>}
    </>
  );
}
