import { Tickets as TicketsIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { getTickets, type Room, type Ticket } from "../../protocol/lottery/calls";
import { covered } from "../../protocol/lottery/prizes";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { Balls } from "./balls";
import { Panel } from "./panel";
import styles from "./records.module.css";
import { useDrawPages } from "./use-draw-pages";

/** The drawn numbers that won the ticket something, or else the one that it was about. */
function decidingNumbers({ play, prizes, numbers }: Ticket): readonly string[] {
  const candidates = covered(play, numbers ?? []);
  return candidates.length === 1
    ? candidates
    : candidates.filter((number) => prizes.some(({ ending }) => number.endsWith(ending)));
}

function TicketRow({ ticket }: { readonly ticket: Ticket }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { numero, pick, play, prizeMode, stake, payout } = ticket;
  const drawn = decidingNumbers(ticket).join(" ");

  return (
    <li className={styles.ticket}>
      <Balls number={pick} />
      <span className={styles.lines}>
        <strong>
          {t(`lottery.plays.${play}`)} · {t(`lottery.modes.${prizeMode}`)}
        </strong>
        {t("lottery.drawNo", { numero })} · {t("sandbox.game.stake")} {money(stake)}
      </span>
      <span className={styles.outcome} data-won={payout !== null && payout > stake}>
        <strong>
          {payout === null && t("lottery.waiting")}
          {payout === 0 && t("lottery.lost")}
          {!!payout && t("lottery.paid", { amount: money(payout) })}
        </strong>
        {drawn && t("lottery.drawn", { numbers: drawn })}
      </span>
    </li>
  );
}

export function Tickets({ room }: { readonly room: Room }): ReactNode {
  const { t } = useTranslation();
  const { query, page, setPage } = useDrawPages(getTickets, room);

  return (
    <Panel icon={TicketsIcon} title={t("lottery.tickets")}>
      <QueryView query={query}>
        {({ content, totalPages }) => (
          <>
            {content.length === 0 && <Empty icon={TicketsIcon} text={t("lottery.noTickets")} />}
            <ul>
              {content.map((ticket) => (
                <TicketRow key={ticket.id} ticket={ticket} />
              ))}
            </ul>
            <Paginator page={page} totalPages={totalPages} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Panel>
  );
}
