import type { ReactNode } from "react";
import { type Column, Table } from "./table";

interface PlainTableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
}

const UNSORTED = {
  sortable: [],
  sorting: { sort: "", order: "asc" },
  onSort: () => undefined,
} as const;

/** A table whose rows have one order. */
export function PlainTable<Row extends { readonly id: string }>(
  props: PlainTableProps<Row>,
): ReactNode {
  return <Table {...props} {...UNSORTED} />;
}
