import { type ReactNode, useContext } from "react";
import { useTranslation } from "react-i18next";
import { CategoriesContext } from "../../hooks/games/use-categories";
import type { inspectBets } from "../../protocol/office/calls";
import { getBets, ROUND_STATUSES } from "../../protocol/records/calls";
import { GAME_TYPES } from "../../protocol/games/catalogue";
import { getReplay, inspectReplay } from "../../protocol/games/round-calls";
import { Toolbar } from "../../ui/layout/blocks";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import {
  moneyColumn,
  moneyFigure,
  statusFilter,
  timeColumn,
} from "../../widgets/records/record-columns";
import { type RecordSource, RecordTable } from "../../widgets/records/record-table";
import { ReplayButton } from "./replay-button";

const TONES = {
  open: "waiting",
  won: "gain",
  lost: "loss",
  even: "muted",
  cancelled: "muted",
} as const;

export function BettingRecord({
  source,
}: {
  readonly source?: RecordSource<typeof inspectBets>;
}): ReactNode {
  const { t } = useTranslation();
  // The back office has no menu of categories, and so offers every type.
  const categories = useContext(CategoriesContext)?.data?.data.lanes;
  const types = categories?.map(({ title }) => title) ?? GAME_TYPES;

  return (
    <RecordTable<typeof getBets | typeof inspectBets>
      call={getBets}
      {...source}
      label={t("records.titles.bets")}
      // A round that pays nothing moves no money, and so ends without an event.
      filters={[
        {
          name: "gameType",
          label: t("games.kind"),
          any: t("records.anyGame"),
          choices: types.map((title) => ({
            value: title,
            label: t(`categories.${title}`),
          })),
        },
        statusFilter(t, ROUND_STATUSES, (status) => t(`records.rounds.${status}`)),
      ]}
      totals={({ stake, payout, net }) => [
        moneyFigure(t("profit.figures.stakes"), stake),
        moneyFigure(t("profit.figures.wins"), payout),
        moneyFigure(t("profit.figures.result"), net, { signed: true }),
      ]}
      columns={[
        timeColumn(t),
        {
          name: "game",
          title: t("games.game"),
          cell: ({ game, vendor, stakeless }) => (
            <Noted note={stakeless ? `${vendor} · ${t(`records.stakeless.${stakeless}`)}` : vendor}>
              {game}
            </Noted>
          ),
        },
        {
          name: "status",
          title: t("records.status"),
          cell: ({ id, status, hasReplay }) => (
            <Toolbar>
              <Tag tone={TONES[status]}>{t(`records.rounds.${status}`)}</Tag>
              {hasReplay && <ReplayButton call={source ? inspectReplay : getReplay} id={id} />}
            </Toolbar>
          ),
        },
        moneyColumn("stake", t("records.stake")),
        moneyColumn("payout", t("records.payout")),
        moneyColumn("net", t("records.result"), { signed: true }),
      ]}
    />
  );
}
