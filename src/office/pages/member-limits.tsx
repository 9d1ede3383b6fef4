import { Gauge } from "lucide-react";
import type { ReactNode } from "react";
import { LimitHistory } from "../../features/protection/limit-history";
import { useQuery } from "../../hooks/data/use-query";
import { useMoney } from "../../hooks/formats/use-formats";
import * as calls from "../../protocol/protection/account-calls";
import { Table } from "../../ui/data/table";
import { Block, Hint, Toolbar } from "../../ui/layout/blocks";
import { limitTitle } from "../../widgets/account/limit-dialog";
import { QueryView } from "../../widgets/query-view";
import { Action } from "../parts/action";
import { useWords } from "../use-words";

export function MemberLimits({ id, username }: { id: string; username: string }): ReactNode {
  const { t, portal } = useWords();
  const money = useMoney();
  return (
    <>
      <Toolbar>
        <Action
          look="small"
          icon={Gauge}
          call={calls.imposeLimit}
          scope="limit"
          label={t("limits.set")}
          about={t("limits.setting", { username })}
          fixed={{ id }}
        />
      </Toolbar>
      <QueryView query={useQuery(calls.inspectProtection, { id })}>
        {({ limits, imposed }) => {
          const rows = [
            ...limits.map((limit) => ({ ...limit, by: "member" as const })),
            ...imposed.map((limit) => ({ ...limit, by: "operator" as const })),
          ].map((row) => ({ ...row, id: `${row.kind} ${row.period} ${row.by}` }));
          if (rows.length === 0) return <Hint>{portal("protection.noLimit")}</Hint>;
          return (
            <Table
              label={portal("protection.limits")}
              rows={rows}
              columns={[
                {
                  name: "kind",
                  title: portal("protection.history.limit"),
                  cell: (row) => limitTitle(portal, row),
                },
                {
                  name: "by",
                  title: portal("protection.history.setBy"),
                  cell: ({ by }) => portal(`protection.history.by.${by}`),
                },
                {
                  name: "used",
                  title: t("limits.used"),
                  numeric: true,
                  cell: ({ used }) => money(used),
                },
                {
                  name: "amount",
                  title: t("fields.amount"),
                  numeric: true,
                  cell: ({ amount }) => money(amount),
                },
              ]}
            />
          );
        }}
      </QueryView>
      <Block title={portal("protection.history.title")}>
        <LimitHistory call={calls.inspectLimitHistory} input={{ id }} />
      </Block>
    </>
  );
}
