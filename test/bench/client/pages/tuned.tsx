// The tuned way: the server's batches, one `setState` for each, and `memo` on every part and row.
// As the page `windowed`, it also draws only the rows in view.
import { createContext, memo, useCallback, useContext, useState } from "react";
import { createRoot } from "react-dom/client";
import styles from "../../../../src/ui/data/table.module.css";
import { Frame } from "./frame";
import { Balance, COLUMNS, EMPTY, Messages, rowOf, useSocket } from "./plain-parts";
import { ROWS } from "./rows";
import { SettlementsInView } from "./settlements";

export * from "./probe";

const Live = createContext(EMPTY);

function withBatch({ balance, unread, rows }, events) {
  const added = events.filter(({ type }) => type === "salary.settled").slice(-ROWS);
  const newest = added.reverse().map(({ data }) => rowOf(data));
  return {
    balance: events.findLast(({ data }) => data.wallet)?.data.wallet.balance ?? balance,
    unread: events.findLast(({ data }) => data.badges)?.data.badges.messages ?? unread,
    rows: newest.length > 0 ? [...newest, ...rows].slice(0, ROWS) : rows,
  };
}

function LiveProvider({ children }) {
  const [state, setState] = useState(EMPTY);
  const onBatch = useCallback(({ events }) => setState((before) => withBatch(before, events)), []);
  useSocket("events", onBatch);
  return <Live value={state}>{children}</Live>;
}

const Row = memo(function Row({ row }) {
  return (
    <tr>
      {COLUMNS.map(({ name, title, cell, numeric }) => (
        <td key={name} data-label={title} data-numeric={numeric}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
});

const MemoTable = memo(function MemoTable({ rows }) {
  return (
    <div
      role="group"
      aria-label="Settlements"
      tabIndex={0}
      className={styles.scroller}
      data-cards="true"
    >
      <table aria-label="Settlements" className={styles.table}>
        <thead>
          <tr>
            {COLUMNS.map(({ name, title, numeric }) => (
              <th key={name} scope="col" data-numeric={numeric}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.id} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
});
const MemoInView = memo(SettlementsInView);
const isWindowed = new URLSearchParams(location.search).get("page") === "windowed";
const List = isWindowed ? MemoInView : MemoTable;
const MemoBalance = memo(Balance);
const MemoMessages = memo(Messages);

const LiveBalance = () => <MemoBalance balance={useContext(Live).balance} />;
const LiveMessages = () => <MemoMessages unread={useContext(Live).unread} />;
const LiveTable = () => <List columns={COLUMNS} rows={useContext(Live).rows} />;

createRoot(document.getElementById("root")).render(
  <LiveProvider>
    <Frame balance={<LiveBalance />} messages={<LiveMessages />} table={<LiveTable />} />
  </LiveProvider>,
);
