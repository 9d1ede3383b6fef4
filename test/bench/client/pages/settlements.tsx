import { memo } from "react";
import { LongTable } from "../../../../src/ui/data/long-table";
import styles from "./settlements.module.css";

/** As tall as a row of the whole table. */
const ROW_HEIGHT = 42;

const Cells = memo(function Cells({ columns, row }) {
  return columns.map(({ name, cell }) => (
    <span key={name} role="cell">
      {cell(row)}
    </span>
  ));
});

/** The product's long table, used as the team's tree uses it. */
export function SettlementsInView({ columns, rows }) {
  return (
    <LongTable
      label="Settlements"
      titles={columns.map(({ title }) => title)}
      rows={rows}
      keyOf={(row) => row.statementId}
      rowHeight={ROW_HEIGHT}
      cells={(row) => <Cells columns={columns} row={row} />}
      className={styles.list}
    />
  );
}
