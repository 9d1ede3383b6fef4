export const ROWS = 200;

/** The table of settlements, given how a page shows a time and an amount. */
export const columnsWith = ({ moment, amount }) => [
  { name: "id", title: "Statement", cell: (row) => row.statementId },
  { name: "kind", title: "Kind", cell: (row) => row.kind },
  { name: "periodEnd", title: "Period", cell: (row) => moment(row.periodEnd) },
  { name: "amount", title: "Amount", numeric: true, cell: (row) => amount(row.amount) },
];
