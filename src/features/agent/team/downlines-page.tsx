import { List, ListTree } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CONTRACT_STATES, getDownlines } from "../../../protocol/agents/team-calls";
import { Hint, Toolbar } from "../../../ui/layout/blocks";
import { Chips } from "../../../ui/controls/choices";
import { Noted } from "../../../ui/data/table";
import { Tag } from "../../../ui/data/tag";
import { Moment } from "../../../widgets/records/moment";
import { moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import { type DownlineActions, useDownlineActions } from "./downline-actions";
import { MemberName } from "./member-name";
import { MemberSearch } from "./member-search";
import { moneyColumns } from "./money-columns";
import styles from "./team.module.css";
import { TeamTree } from "./team-tree";

interface ListProps {
  readonly search: string | undefined;
  readonly actions: DownlineActions;
}

function DownlineList({ search, actions }: ListProps): ReactNode {
  const { t } = useTranslation();
  const { count, time } = useAgentFormats();

  return (
    <RecordTable
      call={getDownlines}
      label={t("team.list")}
      input={{ search }}
      filters={[
        {
          name: "level",
          label: t("team.levels"),
          any: t("team.anyLevel"),
          choices: (["direct", "indirect"] as const).map((value) => ({
            value,
            label: t(`team.level.${value}`),
          })),
        },
        {
          name: "contract",
          label: t("contracts.title"),
          any: t("team.anyContract"),
          choices: CONTRACT_STATES.map((value) => ({ value, label: t(`team.contract.${value}`) })),
        },
      ]}
      totals={({ members, online, validBet, profit }) => [
        { label: t("team.size"), value: count(members) },
        { label: t("team.online"), value: count(online) },
        moneyFigure(t("team.money.validBet"), validBet),
        moneyFigure(t("team.money.profit"), profit, { signed: true }),
      ]}
      columns={[
        {
          name: "name",
          title: t("team.member"),
          cell: (row) => (
            <Noted note={t("team.under", { name: row.upline })}>
              <MemberName member={row} />
            </Noted>
          ),
        },
        {
          name: "joinedAt",
          title: t("team.joined"),
          cell: ({ joinedAt }) => time(joinedAt, { dateStyle: "medium" }),
        },
        {
          name: "activeAt",
          title: t("team.lastActive"),
          cell: ({ activeAt, joinedAt }) =>
            activeAt === joinedAt ? "–" : <Moment at={activeAt} />,
        },
        {
          name: "contracts",
          title: t("contracts.title"),
          cell: ({ held, offered }) => (
            <span className={styles.tags}>
              {held.map((kind) => (
                <Tag key={kind} tone="muted">
                  {t(`contracts.kinds.${kind}`)}
                </Tag>
              ))}
              {offered.length > 0 && <Tag tone="waiting">{t("team.contract.offered")}</Tag>}
            </span>
          ),
        },
        ...moneyColumns(t, ["deposits", "validBet", "profit"]),
        actions.column,
      ]}
    />
  );
}

export function DownlinesPage(): ReactNode {
  const { t } = useTranslation();
  const [view, setView] = useState<"tree" | "list">("tree");
  const [search, setSearch] = useState<string>();
  const actions = useDownlineActions();

  return (
    <>
      <Toolbar end={<MemberSearch value={search} onChange={setSearch} />}>
        <Chips
          label={t("team.downlines")}
          value={view}
          choices={[
            { value: "tree", label: t("team.tree"), icon: ListTree },
            { value: "list", label: t("team.list"), icon: List },
          ]}
          onChange={setView}
        />
      </Toolbar>
      <Hint>{t(view === "tree" ? "team.treeHint" : "team.listHint")}</Hint>
      {view === "tree" ? (
        <TeamTree key={search} search={search} actions={actions} />
      ) : (
        <DownlineList search={search} actions={actions} />
      )}
      {actions.dialog}
    </>
  );
}
