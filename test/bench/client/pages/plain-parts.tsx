// What the baselines share: the product's markup, fed by props, in one language and with no mask.
import { Eye, Mail, RefreshCw } from "lucide-react";
import { useEffect } from "react";
import { io } from "socket.io-client";
import balanceStyles from "../../../../src/features/wallet/balance.module.css";
import { IconButton } from "../../../../src/ui/controls/button";
import { CountBadge } from "../../../../src/ui/data/count-badge";
import { TickingFigure } from "../../../../src/ui/data/ticking-figure";
import amountStyles from "../../../../src/widgets/money/amount.module.css";
import { columnsWith } from "./rows";

const PESOS = { style: "currency", currency: "PHP" };
const MONEY = new Intl.NumberFormat("en", PESOS);
const GAIN = new Intl.NumberFormat("en", { ...PESOS, signDisplay: "exceptZero" });
const MOMENT = new Intl.DateTimeFormat("en", {
  dateStyle: "medium",
  timeStyle: "short",
  timeZone: "Asia/Manila",
});

export const EMPTY = { balance: 0, unread: 0, rows: [] };

export const rowOf = ({ statementId, kind, periodEnd, amount }) => ({
  id: statementId,
  statementId,
  kind,
  periodEnd,
  amount,
});

/** `listener` must keep its identity. */
export function useSocket(message, listener) {
  useEffect(() => {
    const socket = io({ transports: ["websocket"] }).on(message, listener);
    return () => void socket.disconnect();
  }, [message, listener]);
}

export const COLUMNS = columnsWith({
  moment: (at) => <time dateTime={at}>{MOMENT.format(new Date(at))}</time>,
  amount: (value) => (
    <span className={amountStyles.amount} data-sign={Math.sign(value)}>
      {GAIN.format(value / 100)}
    </span>
  ),
});

export function Balance({ balance }) {
  return (
    <div className={balanceStyles.balance}>
      <div className={balanceStyles.figures}>
        <span className={balanceStyles.caption}>Balance</span>
        <TickingFigure value={balance} text={MONEY.format(balance / 100)} testId="balance" />
      </div>
      <IconButton size="small" icon={Eye} label="Hide my amounts" />
      <IconButton
        size="small"
        icon={RefreshCw}
        label="Refresh the balance"
        className={balanceStyles.refresh}
        style={{ "--turns": 0 }}
      />
    </div>
  );
}

export function Messages({ unread }) {
  return (
    <IconButton icon={Mail} label={`Messages, ${unread} unread`}>
      <CountBadge count={unread} testId="unread-badge" />
    </IconButton>
  );
}
