import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useMoney, usePercent } from "../../hooks/formats/use-formats";
import { useLanguage } from "../../hooks/formats/use-language";
import { useModules } from "../../hooks/site/use-modules";
import { useRewards } from "./use-rewards";
import type { ResponseOf } from "../../protocol/call";
import { getVip } from "../../protocol/rewards/loyalty-calls";
import { Block, Hint } from "../../ui/layout/blocks";
import { Panel, Panels } from "../../ui/layout/panel";
import { PlainTable } from "../../ui/data/plain-table";
import type { Column } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { QueryView } from "../../widgets/query-view";
import { BetMeter } from "./bet-meter";
import { RewardCard } from "./reward-card";
import { UnlessExcluded } from "./unless-excluded";
import { useClaim } from "./use-claim";
import styles from "./vip-page.module.css";

type Vip = ResponseOf<typeof getVip>;
type Rank = Vip["ranks"][number];

function RankProgress({ rank, validBet, ranks }: Vip): ReactNode {
  const { t } = useTranslation();
  const [held, next] = [ranks[rank - 1], ranks[rank]];
  return (
    <Panels>
      <div className={styles.plate}>
        <Crown size={56} strokeWidth={1.3} />
        <p>
          {held ? t("account.vip", { rank }) : t("vip.yourRank")}
          <strong>{held?.title ?? t("vip.noRank")}</strong>
        </p>
      </div>
      <Panel title={next ? t("vip.next", { title: next.title }) : t("vip.top")}>
        {next && <BetMeter label={t("vip.validBet")} done={validBet} required={next.minValidBet} />}
        <Hint>{t("vip.hint")}</Hint>
      </Panel>
    </Panels>
  );
}

function WaitingBonuses(): ReactNode {
  const { t } = useTranslation();
  const claiming = useClaim();
  const waiting = useRewards().data?.waiting.filter(({ source }) => source === "vip") ?? [];
  return (
    waiting.length > 0 && (
      <Block title={t("rewards.waiting")}>
        {claiming.outlet}
        <Panels>
          {waiting.map((reward) => (
            <RewardCard key={reward.id} reward={reward} claiming={claiming} />
          ))}
        </Panels>
      </Block>
    )
  );
}

function Ranks({ rank: held, ranks }: Vip): ReactNode {
  const { t } = useTranslation();
  const [money, percent] = [useMoney(), usePercent()];
  const { rebate, cashback } = useModules();
  const figure = (name: Exclude<keyof Rank, "title">, title: string, show: typeof percent) =>
    ({ name, title, numeric: true, cell: (rank) => show(rank[name]) }) satisfies Column<Rank>;

  const columns: Column<Rank>[] = [
    {
      name: "rank",
      title: t("vip.rank"),
      cell: ({ rank, title }) => (
        <>
          {t("account.vip", { rank })} · {title}{" "}
          {rank === held && <Tag tone="waiting">{t("vip.yourRank")}</Tag>}
        </>
      ),
    },
    figure("minValidBet", t("vip.validBet"), money),
    figure("bonus", t("vip.title"), money),
    ...(rebate ? [figure("rebateRatePpm", t("rebate.title"), percent)] : []),
    ...(cashback ? [figure("cashbackRatePpm", t("rewards.sources.cashback"), percent)] : []),
  ];
  const rows = ranks.map((rank) => ({ id: String(rank.rank), ...rank }));
  return <PlainTable label={t("vip.ranks")} columns={columns} rows={rows} />;
}

export function VipPage(): ReactNode {
  const query = useQuery(getVip, { language: useLanguage().language });
  return (
    <UnlessExcluded>
      <QueryView query={query}>
        {(vip) => (
          <>
            <RankProgress {...vip} />
            <WaitingBonuses />
            <Ranks {...vip} />
          </>
        )}
      </QueryView>
    </UnlessExcluded>
  );
}
