import { type ReactNode, useState } from "react";
import { useQuery } from "../../hooks/data/use-query";
import {
  BY_COMMAND,
  BY_KEY,
  getOperatorLog,
  listOperators,
} from "../../protocol/office/operator-calls";
import type { RowOf } from "../../protocol/report";
import { SearchBox } from "../../ui/controls/search-box";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { timeColumn } from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { column } from "../parts/cells";
import { useWords } from "../use-words";
import styles from "./pages.module.css";

type Entry = RowOf<typeof getOperatorLog>;

function Request({ call, input, subject }: Entry): ReactNode {
  const details = { ...(JSON.parse(input) as object), ...(subject && { id: subject }) };
  return (
    <>
      <code className={styles.code}>{call}</code>
      {Object.keys(details).length > 0 && (
        <details className={styles.input}>
          <summary>{JSON.stringify(details)}</summary>
          <code className={styles.code}>{JSON.stringify(details, null, 2)}</code>
        </details>
      )}
    </>
  );
}

function Outcome({ outcome }: Entry): ReactNode {
  const { t } = useWords();
  if (outcome === "done") return <Tag tone="good">{t("log.done")}</Tag>;
  return (
    <Noted note={outcome}>
      <Tag tone={outcome ? "loss" : "waiting"}>{t(outcome ? "log.refused" : "log.unknown")}</Tag>
    </Noted>
  );
}

export function Log(): ReactNode {
  const words = useWords();
  const { t, portal, label } = words;
  const [search, setSearch] = useState("");
  const accounts = useQuery(listOperators, {}).data?.content.map(({ name }) => name) ?? [];
  const nameOf = (name: string): string =>
    ({ [BY_KEY]: t("log.byKey"), [BY_COMMAND]: t("log.byCommand") })[name] ?? name;
  const choices = [...accounts, BY_KEY, BY_COMMAND].map((value) => ({
    value,
    label: nameOf(value),
  }));

  return (
    <RecordTable<typeof getOperatorLog>
      call={getOperatorLog}
      label={t("pages.log.title")}
      input={{ search: search || undefined }}
      controls={
        <SearchBox label={t("log.search")} value={search} maxLength={100} onSearch={setSearch} />
      }
      filters={[{ name: "operator", label: label("operator"), any: t("log.anyone"), choices }]}
      totals={({ done, refused }) => [
        { label: t("log.done"), value: done },
        { label: t("log.refused"), value: refused },
      ]}
      columns={[
        timeColumn(portal),
        column(words, "operator", (row) => (
          <Noted note={row.address}>{nameOf(row.operator)}</Noted>
        )),
        column(words, "request", (row) => <Request {...row} />),
        column(words, "outcome", (row) => <Outcome {...row} />),
      ]}
    />
  );
}
