import { GitCompareArrows, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useMoney } from "../../hooks/formats/use-formats";
import * as calls from "../../protocol/providers/office-calls";
import { Button } from "../../ui/controls/button";
import { Noted, Table } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { Alert } from "../../ui/form/alert";
import { Block, Hint, Stack, Toolbar } from "../../ui/layout/blocks";
import { QueryView } from "../../widgets/query-view";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useMay } from "../use-may";
import { useWords } from "../use-words";

type Provider = RowIn<typeof calls.listProviders>;
type Activity = Provider["activities"][number];
type Order = RowIn<typeof calls.listOrders>;

function HealthTag({ isFailing }: { readonly isFailing: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <Tag tone={isFailing ? "loss" : "good"}>
      {t(isFailing ? "providers.failing" : "providers.working")}
    </Tag>
  );
}

function Activities({ id, activities }: Provider): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const moment = (at: string | null) => at && <Moment at={at} />;
  const columns = [
    column<Activity>(words, "activity", ({ activity }) =>
      activity.startsWith("job:") ? activity.slice("job:".length) : choice("activity", activity),
    ),
    column<Activity>(words, "status", (row) => <HealthTag {...row} />),
    column<Activity>(words, "workedAt", ({ workedAt }) => moment(workedAt)),
    column<Activity>(words, "failedAt", ({ failedAt, problem }) => (
      <Noted note={problem && <Typed>{problem}</Typed>}>{moment(failedAt)}</Noted>
    )),
  ];
  const rows = activities.map((row) => ({ ...row, id: row.activity }));
  return rows.length === 0 ? (
    <Hint>{t("providers.noNews")}</Hint>
  ) : (
    <Table label={id} columns={columns} rows={rows} />
  );
}

function Health(provider: Provider): ReactNode {
  const { id, abilities, games, differences, roundedOff } = provider;
  const { t, choice, refusal } = useWords();
  const money = useMoney();
  const may = useMay();
  const sync = useCommand(calls.syncGames);
  const compare = useCommand(calls.compareBooks);
  const facts = [
    ...abilities.map((ability) => choice("activity", ability)),
    games > 0 && t("providers.games", { total: games }),
    roundedOff > 0 && t("providers.roundedOff", { amount: money(roundedOff) }),
  ];
  const failure = sync.error ?? compare.error;

  return (
    <Block title={id} hint={facts.filter(Boolean).join(" · ")}>
      <Toolbar>
        {provider.activities.length > 0 && <HealthTag {...provider} />}
        {differences > 0 && (
          <Tag tone="waiting">{t("providers.differences", { total: differences })}</Tag>
        )}
        {abilities.includes("listGames") && may(calls.syncGames.permission) && (
          <Button
            size="small"
            icon={RefreshCw}
            busy={sync.pending}
            onClick={() => void sync.run({ id })}
          >
            {t("providers.sync")}
          </Button>
        )}
        {abilities.includes("listTransactions") && may(calls.compareBooks.permission) && (
          <Button
            size="small"
            icon={GitCompareArrows}
            busy={compare.pending}
            onClick={() => void compare.run({ id })}
          >
            {t("providers.compare")}
          </Button>
        )}
        <span role="status">
          {sync.result && t("providers.synced", sync.result)}{" "}
          {compare.result && t("providers.compared", { total: compare.result.differences })}
        </span>
      </Toolbar>
      {failure && <Alert>{refusal(failure)}</Alert>}
      {sync.result?.problems.map((problem) => (
        <Hint key={problem}>{problem}</Hint>
      ))}
      <Activities {...provider} />
    </Block>
  );
}

function AllHealth(): ReactNode {
  const { t } = useWords();
  return (
    <QueryView query={useQuery(calls.listProviders, {})}>
      {({ content }) => (
        <Stack>
          {content.length === 0 && <Hint>{t("providers.none")}</Hint>}
          {content.map((provider) => (
            <Health key={provider.id} {...provider} />
          ))}
        </Stack>
      )}
    </QueryView>
  );
}

function Orders(): ReactNode {
  const words = useWords();
  const { t } = words;
  const money = useMoney();
  return (
    <Listing<typeof calls.listOrders>
      call={calls.listOrders}
      input={{}}
      label={t("choices.orders")}
      columns={[
        ...whoAndWhen<Order>(words, ({ at }) => at),
        column(words, "kind", ({ id, kind, provider }) => (
          <Noted note={<Typed>{id}</Typed>}>
            {t(`differences.kinds.${kind}`)} · {provider}
          </Noted>
        )),
        column(words, "status", ({ isAccepted }) => (
          <Tag tone="waiting">{t(isAccepted ? "providers.accepted" : "providers.unanswered")}</Tag>
        )),
        column(words, "amount", ({ amount }) => money(amount), true),
      ]}
      actions={({ id, provider, amount }) =>
        (["paid", "failed"] as const).map((outcome) => (
          <Action
            key={outcome}
            look="small"
            call={calls.settleOrder}
            scope="match"
            label={t(`providers.settle.${outcome}`)}
            about={t("providers.settle.about", { provider, amount: money(amount) })}
            fixed={{ id, outcome }}
          />
        ))
      }
    />
  );
}

export function Providers(): ReactNode {
  return (
    <Tabs names={["health", "orders"]}>
      {(tab) => (tab === "health" ? <AllHealth /> : <Orders />)}
    </Tabs>
  );
}
