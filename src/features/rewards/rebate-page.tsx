import { BadgePercent } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useCommand } from "../../hooks/data/use-command";
import { useDayFormat } from "../../hooks/formats/use-day-format";
import { useMoney, useOwnMoney, usePercent } from "../../hooks/formats/use-formats";
import type { ResponseOf } from "../../protocol/call";
import { claimRebate, getRebate } from "../../protocol/rewards/loyalty-calls";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Figures } from "../../ui/data/figures";
import { Empty } from "../../ui/layout/placeholder";
import { PlainTable } from "../../ui/data/plain-table";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { moneyColumn, moneyFigure } from "../../widgets/records/record-columns";
import { UnlessExcluded } from "./unless-excluded";

function Rebate({
  ratePpm,
  amount,
  min,
  reachDays,
  days,
}: ResponseOf<typeof getRebate>): ReactNode {
  const { t } = useTranslation();
  const [money, own, percent, dayName] = [useMoney(), useOwnMoney(), usePercent(), useDayFormat()];
  const command = useCommand(claimRebate);
  const rows = days.map((day) => ({ ...day, open: day.validBet - day.rebated }));
  const open = rows.reduce((sum, day) => sum + day.open, 0);
  const thinBet = days.reduce((sum, day) => sum + day.thinBet, 0);

  return (
    <>
      <Hint>{t("rebate.hint", { days: reachDays, min: money(min) })}</Hint>
      {thinBet > 0 && <Hint>{t("rebate.thinBet", { amount: own(thinBet) })}</Hint>}
      <Figures
        figures={[
          moneyFigure(t("rebate.open"), open),
          { label: t("rebate.rate"), value: percent(ratePpm) },
          moneyFigure(t("rewards.statuses.claimable"), amount),
        ]}
      />
      <Toolbar>
        <Button variant="primary" busy={command.pending} onClick={() => void command.run({})}>
          {t("rebate.claim")}
        </Button>
        <div role="status">
          {command.result && (
            <Hint>{t("notices.added", { amount: own(command.result.amount) })}</Hint>
          )}
        </div>
      </Toolbar>
      <ErrorAlert error={command.error} />
      {rows.length === 0 ? (
        <Empty icon={BadgePercent} text={t("rebate.none")} />
      ) : (
        <PlainTable
          label={t("rebate.title")}
          rows={rows}
          columns={[
            { name: "id", title: t("records.day"), cell: ({ id }) => dayName(id) },
            moneyColumn("validBet", t("vip.validBet")),
            moneyColumn("rebated", t("rebate.rebated")),
            moneyColumn("open", t("rebate.open")),
          ]}
        />
      )}
    </>
  );
}

export function RebatePage(): ReactNode {
  const query = useQuery(getRebate, {});
  return (
    <UnlessExcluded>
      <QueryView query={query}>{(rebate) => <Rebate {...rebate} />}</QueryView>
    </UnlessExcluded>
  );
}
