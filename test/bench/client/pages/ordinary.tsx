// The ordinary way: one socket message for each event, and `setState` in a context.
import { createContext, useCallback, useContext, useState } from "react";
import { createRoot } from "react-dom/client";
import { Table } from "../../../../src/ui/data/table";
import { Frame } from "./frame";
import { Balance, COLUMNS, EMPTY, Messages, rowOf, useSocket } from "./plain-parts";
import { ROWS } from "./rows";

export * from "./probe";

const Live = createContext(EMPTY);

const withEvent = ({ balance, unread, rows }, { type, data }) => ({
  balance: data.wallet?.balance ?? balance,
  unread: data.badges?.messages ?? unread,
  rows: type === "salary.settled" ? [rowOf(data), ...rows.slice(0, ROWS - 1)] : rows,
});

function LiveProvider({ children }) {
  const [state, setState] = useState(EMPTY);
  const onEvent = useCallback((event) => setState((before) => withEvent(before, event)), []);
  useSocket("event", onEvent);
  return <Live value={state}>{children}</Live>;
}

const LiveBalance = () => <Balance balance={useContext(Live).balance} />;
const LiveMessages = () => <Messages unread={useContext(Live).unread} />;
const LiveTable = () => (
  <Table label="Settlements" columns={COLUMNS} rows={useContext(Live).rows} />
);

createRoot(document.getElementById("root")).render(
  <LiveProvider>
    <Frame balance={<LiveBalance />} messages={<LiveMessages />} table={<LiveTable />} />
  </LiveProvider>,
);
