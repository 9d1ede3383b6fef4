import { MockLog } from "../../../src/replay/core/mock-log";
import { ROWS } from "./pages/rows";

export const START = { epoch: "bench", wallet: { balance: 1_000_000_00 } };

const FIRST_PERIOD_MS = Date.parse("2026-01-01T00:00:00Z");
const PERIOD_MS = 5 * 60_000;

const settlement = (seq, amount) => ({
  type: "salary.settled",
  data: {
    statementId: `S${seq}`,
    kind: "realtime",
    periodStart: new Date(FIRST_PERIOD_MS + (seq - 1) * PERIOD_MS).toISOString(),
    periodEnd: new Date(FIRST_PERIOD_MS + seq * PERIOD_MS).toISOString(),
    amount,
  },
});
const bet = (_seq, amount) => ({
  type: "wallet.changed",
  data: { reason: "bet", amount: -amount },
});
const win = (_seq, amount) => ({ type: "wallet.changed", data: { reason: "win", amount } });
const message = () => ({ type: "message.received" });

/** Of ten events, five add a row, nine move the balance and one raises the badge. */
const MIX = [bet, win, bet, win, message].flatMap((other) => [other, settlement]);

/** A member's log. No balance comes twice in it, so the one on screen tells how far a page has got. */
export function makeEvents(count) {
  const log = new MockLog(START);
  const balances = new Set([log.wallet.balance]);
  return Array.from({ length: count }, (_, index) => {
    for (let amount = 1_00 + ((index * 7919) % 99_00); ; amount++) {
      const sketch = MIX[index % MIX.length](index + 1, amount);
      const balance = log.wallet.balance + (sketch.data?.amount ?? 0);
      if (sketch.data && balances.has(balance)) continue;
      balances.add(balance);
      return log.append(sketch);
    }
  });
}

const PESOS = new Intl.NumberFormat("en", { style: "currency", currency: "PHP" });
const MOMENT = new Intl.DateTimeFormat("en", {
  dateStyle: "medium",
  timeStyle: "short",
  timeZone: "Asia/Manila",
});

/** The text that an event puts in each part of the page that it changes. */
export function marksOf({ data: { wallet, badges, statementId } }) {
  return {
    ...(wallet && { balance: PESOS.format(wallet.balance / 100) }),
    ...(badges && { unread: String(badges.messages) }),
    ...(statementId && { newestRow: statementId }),
  };
}

export const marksAfter = (events) => Object.assign({}, ...events.map(marksOf));

/** The text of every cell after these events, worked out apart from any page's code. */
export function rowsAfter(events) {
  return events
    .filter(({ type }) => type === "salary.settled")
    .slice(-ROWS)
    .toReversed()
    .map(({ data: { statementId, kind, periodEnd, amount } }) => [
      statementId,
      kind,
      MOMENT.format(new Date(periodEnd)).replace(/\s/g, " "),
      `+${PESOS.format(amount / 100)}`,
    ]);
}

/** For each event, the time of the first frame in which all that it changed was that new or newer. */
export function paintTimes(events, frames) {
  const marks = events.map(marksOf);
  const key = ([part, text]) => `${part} ${text}`;
  const indexOf = new Map(
    marks.flatMap((mark, index) => Object.entries(mark).map((entry) => [key(entry), index])),
  );
  return marks.map((mark, index) => {
    const shows = (frame) =>
      Object.keys(mark).every((part) => indexOf.get(key([part, frame.marks[part]])) >= index);
    return frames.find(shows).atMs;
  });
}
