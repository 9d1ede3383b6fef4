import { type ReactNode, useState } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { getMemberLog, getOperatorLog } from "../../protocol/office/log-calls";
import { BY_COMMAND, BY_KEY, listOperators } from "../../protocol/office/operator-calls";
import type { RowOf, TotalsOf } from "../../protocol/report";
import { SearchBox } from "../../ui/controls/search-box";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { timeColumn } from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { column, MemberLink, Typed } from "../parts/cells";
import { ActionDetails } from "../parts/action-details";
import { useWords } from "../use-words";

type Entry = RowOf<typeof getOperatorLog>;

function Outcome({ outcome }: Entry): ReactNode {
  const { t } = useWords();
  if (outcome === "done") return <Tag tone="good">{t("log.done")}</Tag>;
  if (outcome === "approval_needed") return <Tag tone="waiting">{t("log.asked")}</Tag>;
  return (
    <Noted note={outcome}>
      <Tag tone={outcome ? "loss" : "waiting"}>{t(outcome ? "log.refused" : "log.unknown")}</Tag>
    </Noted>
  );
}

/** What the whole log and a member's part of it share. */
function useLogTable() {
  const words = useWords();
  const { t, portal } = words;
  const nameOf = (name: string): string =>
    ({ [BY_KEY]: t("log.byKey"), [BY_COMMAND]: t("log.byCommand") })[name] ?? name;
  const table = {
    label: t("pages.log.title"),
    totals: ({ done, refused }: TotalsOf<typeof getOperatorLog>) => [
      { label: t("log.done"), value: done },
      { label: t("log.refused"), value: refused },
    ],
    columns: [
      timeColumn(portal),
      column<Entry>(words, "operator", (row) => (
        <Noted note={row.address}>{nameOf(row.operator)}</Noted>
      )),
      column<Entry>(words, "request", (row) => (
        <div>
          <Typed>{row.summary}</Typed>
          <ActionDetails {...row} />
        </div>
      )),
      column<Entry>(words, "outcome", (row) => <Outcome {...row} />),
    ],
  };
  return { table, nameOf };
}

export function MemberLog({ id }: { readonly id: string }): ReactNode {
  const { table } = useLogTable();
  return (
    <RecordTable<typeof getMemberLog> {...table} call={getMemberLog} preset="all" input={{ id }} />
  );
}

export function Log(): ReactNode {
  const words = useWords();
  const { t, label } = words;
  const { table, nameOf } = useLogTable();
  const [search, setSearch] = useState("");
  const accounts = useQuery(listOperators, {}).data?.content.map(({ name }) => name) ?? [];
  const choices = [...accounts, BY_KEY, BY_COMMAND].map((value) => ({
    value,
    label: nameOf(value),
  }));
  const member = column<Entry>(
    words,
    "member",
    ({ memberId, username }) =>
      memberId && username && <MemberLink id={memberId} username={username} />,
  );

  return (
    <RecordTable<typeof getOperatorLog>
      {...table}
      call={getOperatorLog}
      columns={table.columns.toSpliced(2, 0, member)}
      input={{ search: search || undefined }}
      controls={
        <SearchBox label={t("log.search")} value={search} maxLength={100} onSearch={setSearch} />
      }
      filters={[{ name: "operator", label: label("operator"), any: t("log.anyone"), choices }]}
    />
  );
}
