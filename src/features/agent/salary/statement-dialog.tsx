import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMoney, useOwnMoney } from "../../../hooks/formats/use-formats";
import { useQuery } from "../../../hooks/data/use-query";
import { useReport } from "../../../hooks/data/use-report";
import {
  getStatement,
  getStatementBets,
  type Statement,
} from "../../../protocol/agents/salary-calls";
import { ratesOf } from "../../../protocol/agents/contract-rules";
import { Hint, Toolbar } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Modal } from "../../../ui/overlays/modal";
import { Paginator } from "../../../ui/controls/paginator";
import { type Sorting, Table } from "../../../ui/data/table";
import { ExportButton } from "../../../widgets/records/export-button";
import { QueryView } from "../../../widgets/query-view";
import { moneyColumn } from "../../../widgets/records/record-columns";
import { useAgentFormats } from "../formats";
import { betColumns } from "../team/team-records";
import styles from "./salary.module.css";

type Line = readonly [label: string, figure: string, isResult?: boolean] | false;

function Arithmetic({ statement }: { readonly statement: Statement }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { count, percent } = useAgentFormats();
  const { validBet, thinBet, wonBet, salaries, hedged, netLoss, tier, gross, allowed, carriedIn } =
    statement;
  const { profit, loss } = ratesOf(statement.tiers[tier ?? -1]);
  const isDividend = statement.kind === "dividend";
  const less = (amount: number): string => `− ${money(amount)}`;
  const times = (amount: number, rate: number): string => `${money(amount)} × ${percent(rate)}`;
  const tierName = t("contracts.tier", { number: (tier ?? 0) + 1 });
  const carried: Line = carriedIn < 0 && [t("salary.carriedIn"), less(-carriedIn)];
  const uncounted = thinBet - (isDividend ? 0 : carriedIn);

  const lines: Line[] = [
    [t("contracts.measures.activeMembers"), count(statement.activeMembers)],
    uncounted > 0 && [t("salary.stakes"), money(validBet + uncounted)],
    thinBet > 0 && [t("salary.thinBet"), less(thinBet)],
    !isDividend && carried,
    [t("contracts.measures.validBet"), money(validBet), uncounted > 0 || undefined],
    isDividend && [t("team.money.wins"), less(statement.wins)],
    isDividend && [t("team.money.bonuses"), less(statement.bonuses)],
    salaries > 0 && [t("salary.salaries"), less(salaries)],
    hedged > 0 && [t("salary.hedged"), less(hedged)],
    isDividend && carried,
    isDividend && [t("contracts.measures.netLoss"), money(netLoss), true],
    tier === null && [t("salary.noTier"), percent(0)],
    tier !== null &&
      profit === loss && [tierName, times(isDividend ? Math.max(netLoss, 0) : validBet, loss)],
    profit !== loss && [`${tierName}: ${t("contracts.profitRate")}`, times(wonBet, profit)],
    profit !== loss && [`${tierName}: ${t("contracts.lossRate")}`, times(validBet - wonBet, loss)],
    [t("salary.gross"), money(gross), true],
    allowed < gross && [t("salary.scaled"), less(gross - allowed)],
    ...statement.shares.map(({ name, amount }): Line => [
      t("salary.shareOf", { name }),
      less(amount),
    ]),
    [t("salary.paid"), money(statement.amount), true],
  ];
  return (
    <dl className={styles.lines}>
      {lines
        .filter((line) => line !== false)
        .map(([label, figure, isResult], index) => (
          <div key={index} data-result={isResult}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
    </dl>
  );
}

function BetsDialog({
  id,
  onClose,
}: {
  readonly id: string;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const [sorting, setSorting] = useState<Sorting>({ sort: "at", order: "desc" });
  const input = { id, ...sorting, pageSize: 10 };
  const { query, pageNo, turnTo } = useReport(getStatementBets, input);

  return (
    <Modal size="stage" title={t("salary.bets")} onClose={onClose}>
      <QueryView query={query}>
        {(page) => (
          <>
            <Toolbar end={<ExportButton call={getStatementBets} input={input} days={page.days} />}>
              <Hint>
                {t("salary.betsTotal", {
                  total: page.totalRows,
                  amount: money(page.totals.counted),
                })}
              </Hint>
            </Toolbar>
            <Table
              label={t("salary.bets")}
              columns={[...betColumns(t), moneyColumn("counted", t("salary.counted"))]}
              rows={page.content}
              sortable={["at", ...getStatementBets.sorts]}
              sorting={sorting}
              onSort={setSorting}
            />
            <Paginator page={pageNo} totalPages={page.totalPages} onChange={turnTo} />
          </>
        )}
      </QueryView>
    </Modal>
  );
}

interface StatementDialogProps {
  readonly id: string;
  readonly onClose: () => void;
}

/** How one payment was worked out, down to its bets. */
export function StatementDialog({ id, onClose }: StatementDialogProps): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const { period } = useAgentFormats();
  const query = useQuery(getStatement, { id });
  const [showsBets, setShowsBets] = useState(false);
  const { data } = query;

  return (
    <Modal
      size="wide"
      title={data ? t(`contracts.kinds.${data.kind}`) : t("salary.statement")}
      description={data && period(data.periodStart, data.periodEnd)}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(statement) => (
          <>
            <Arithmetic statement={statement} />
            {statement.thinBet > 0 && <Hint>{t("salary.thinHint")}</Hint>}
            {statement.hedged > 0 && <Hint>{t("salary.hedgedHint")}</Hint>}
            {statement.singleBet !== null && (
              <Hint>{t("contracts.singleBet", { amount: money(statement.singleBet) })}</Hint>
            )}
            <Button icon={Dices} onClick={() => setShowsBets(true)}>
              {t("salary.bets")}
            </Button>
          </>
        )}
      </QueryView>
      {showsBets && <BetsDialog id={id} onClose={() => setShowsBets(false)} />}
    </Modal>
  );
}
