import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { useMoney } from "../../hooks/formats/use-formats";
import { collectDebt, forgiveDebt, listDebts } from "../../protocol/cashier/debt-calls";
import {
  closeStuckRound,
  listStuckRounds,
  refundStuckRound,
} from "../../protocol/games/round-calls";
import { getQueues } from "../../protocol/office/calls";
import { listDifferences, resolveDifference } from "../../protocol/providers/office-calls";
import { Noted } from "../../ui/data/table";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, MemberLink, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";

function Books({ status }: { readonly status: "open" | "resolved" }): ReactNode {
  type Difference = RowIn<typeof listDifferences>;
  const words = useWords();
  const { t } = words;
  const money = useMoney();
  const figure = (amount: number | null) =>
    amount === null ? t("differences.absent") : money(amount);
  const columns = [
    column<Difference>(words, "at", ({ at }) => <Moment at={at} />),
    column<Difference>(
      words,
      "member",
      ({ memberId, username }) =>
        memberId && <MemberLink id={memberId} username={username ?? ""} />,
    ),
    column<Difference>(words, "kind", ({ kind, provider, reference, note }) => (
      <Noted note={<Typed>{[reference, note].filter(Boolean).join("\n")}</Typed>}>
        {t(`differences.kinds.${kind}`)} · {provider}
      </Noted>
    )),
    column<Difference>(words, "ours", ({ ours }) => figure(ours), true),
    column<Difference>(words, "theirs", ({ theirs }) => figure(theirs), true),
  ];
  const outcome = column<Difference>(words, "outcome", ({ resolution }) => (
    <Typed>{resolution ?? t("differences.agreed")}</Typed>
  ));
  const resolve = ({ id }: Difference) => (
    <Action
      look="small"
      call={resolveDifference}
      scope="match"
      label={t("differences.resolve")}
      about={t("differences.resolving")}
      fixed={{ id }}
    />
  );

  return (
    <Listing<typeof listDifferences>
      call={listDifferences}
      input={{ status }}
      label={t("pages.differences.title")}
      columns={status === "open" ? columns : [...columns, outcome]}
      actions={status === "open" ? resolve : undefined}
    />
  );
}

function StuckRounds(): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const money = useMoney();
  return (
    <Listing<typeof listStuckRounds>
      call={listStuckRounds}
      input={{}}
      label={t("choices.stuckRounds")}
      columns={[
        ...whoAndWhen<RowIn<typeof listStuckRounds>>(words, ({ at }) => at),
        {
          name: "game",
          title: portal("games.game"),
          cell: ({ game, provider, roundId }) => (
            <Noted note={<Typed>{`${provider} · ${roundId}`}</Typed>}>{game}</Noted>
          ),
        },
        ...(["stake", "payout"] as const).map((name) => ({
          name,
          title: portal(`records.${name}`),
          cell: (row: RowIn<typeof listStuckRounds>) => money(row[name]),
          numeric: true,
        })),
      ]}
      actions={({ id, username, stake, payout }) => {
        const shared = { look: "small", scope: "match", fixed: { id } } as const;
        return (
          <>
            <Action
              {...shared}
              call={closeStuckRound}
              label={t("differences.close")}
              about={t("differences.closing", { amount: money(payout) })}
            />
            {payout === 0 && (
              <Action
                {...shared}
                call={refundStuckRound}
                label={t("differences.refund")}
                about={t("differences.refunding", { username, amount: money(stake) })}
              />
            )}
          </>
        );
      }}
    />
  );
}

function Debts(): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const money = useMoney();
  return (
    <Listing<typeof listDebts>
      call={listDebts}
      input={{}}
      label={t("choices.debts")}
      columns={[
        ...whoAndWhen<RowIn<typeof listDebts>>(words, ({ at }) => at),
        column(words, "kind", ({ cause, remark }) => (
          <Noted note={remark}>{portal(`records.types.${cause}`)}</Noted>
        )),
        column(words, "owed", ({ owed }) => money(owed), true),
        column(words, "ownMoney", ({ cash }) => money(cash), true),
      ]}
      actions={({ id, username, owed, cash }) => (
        <>
          {cash > 0 && (
            <Action
              look="smallPrimary"
              call={collectDebt}
              label={t("differences.collect")}
              about={t("differences.collecting", { username, amount: money(Math.min(owed, cash)) })}
              fixed={{ id }}
            />
          )}
          <Action
            look="small"
            call={forgiveDebt}
            scope="match"
            label={t("differences.forgive")}
            about={t("differences.forgiving", { username, amount: money(owed) })}
            fixed={{ id }}
          />
        </>
      )}
    />
  );
}

export function Differences(): ReactNode {
  const { choice } = useWords();
  const queues = useQuery(getQueues, {}).data;
  const views = {
    differences: <Books status="open" />,
    stuckRounds: <StuckRounds />,
    debts: <Debts />,
    resolved: <Books status="resolved" />,
  };
  function labelOf(tab: keyof typeof views): string {
    const waiting = tab === "resolved" ? 0 : queues?.[tab];
    return choice("tab", tab) + (waiting ? ` (${waiting})` : "");
  }
  return (
    <Tabs names={["differences", "stuckRounds", "debts", "resolved"]} labelOf={labelOf}>
      {(tab) => views[tab]}
    </Tabs>
  );
}
