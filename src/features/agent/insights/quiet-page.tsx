import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  getQuietPlayers,
  QUIET_GROUPS,
  USUAL_PLAY_DAYS,
} from "../../../protocol/agents/insight-calls";
import type { RowOf } from "../../../protocol/report";
import { Chips, Select } from "../../../ui/controls/choices";
import { type Column, Noted } from "../../../ui/data/table";
import { Hint } from "../../../ui/layout/blocks";
import { Moment } from "../../../widgets/records/moment";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";

const DAYS = ["3", "7", "14", "30"] as const;

/** Who has stopped playing, and apart from them, who never began. */
export function QuietPage(): ReactNode {
  const { t } = useTranslation();
  const { count, time } = useAgentFormats();
  const [group, setGroup] = useState<(typeof QUIET_GROUPS)[number]>("lapsed");
  const [days, setDays] = useState<(typeof DAYS)[number]>("3");

  const columns: Record<typeof group, Column<RowOf<typeof getQuietPlayers>>[]> = {
    lapsed: [
      {
        name: "lastBetAt",
        title: t("quiet.lastBet"),
        cell: ({ lastBetAt }) => lastBetAt && <Moment at={lastBetAt} />,
      },
      {
        name: "daysPlayed",
        title: t("quiet.daysPlayed"),
        numeric: true,
        cell: ({ daysPlayed }) => count(daysPlayed),
      },
      moneyColumn("usualBet", t("quiet.usualBet")),
    ],
    never: [
      {
        name: "joinedAt",
        title: t("team.joined"),
        cell: ({ joinedAt }) => time(joinedAt, { dateStyle: "medium" }),
      },
    ],
  };

  return (
    <>
      <Hint>
        {t(`quiet.hints.${group}`, { days: USUAL_PLAY_DAYS })} {t("quiet.notAll")}
      </Hint>
      <RecordTable
        call={getQuietPlayers}
        label={t(`quiet.groups.${group}`)}
        range={{ preset: "today" }}
        input={{ group, days: Number(days) }}
        empty={t("team.nobody")}
        controls={
          <>
            <Chips
              label={t("quiet.title")}
              value={group}
              choices={QUIET_GROUPS.map((value) => ({ value, label: t(`quiet.groups.${value}`) }))}
              onChange={setGroup}
            />
            <Select
              label={t("team.lastActive")}
              value={days}
              choices={DAYS.map((value) => ({ value, label: t("team.inactive", { days: value }) }))}
              onChange={setDays}
            />
          </>
        }
        totals={({ members, usualBet }) => [
          { label: t(`quiet.groups.${group}`), value: count(members) },
          ...(group === "lapsed" ? [moneyFigure(t("quiet.usualBet"), usualBet)] : []),
        ]}
        columns={[
          {
            name: "name",
            title: t("team.member"),
            cell: ({ name, upline }) => (
              <Noted note={t("team.under", { name: upline })}>{name}</Noted>
            ),
          },
          ...columns[group],
        ]}
      />
    </>
  );
}
