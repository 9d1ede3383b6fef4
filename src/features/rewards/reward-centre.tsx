import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useModules } from "../../hooks/site/use-modules";
import { useRewards } from "./use-rewards";
import { Block } from "../../ui/layout/blocks";
import { Panels } from "../../ui/layout/panel";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { CashbackBlock } from "./cashback-block";
import { RewardCard } from "./reward-card";
import { UnlessExcluded } from "./unless-excluded";
import { useClaim } from "./use-claim";
import { WageringPanel } from "./wagering-panel";

export function RewardCentre(): ReactNode {
  const { t } = useTranslation();
  const { promotions, cashback } = useModules();
  const claiming = useClaim();

  return (
    <QueryView query={useRewards()}>
      {({ waiting, wagering, cash }) => (
        <>
          {claiming.outlet}
          {wagering.length > 0 && (
            <Block title={t("rewards.beingWagered")} hint={t("rewards.wageringHint")}>
              <Panels>
                {wagering.map((open) => (
                  <WageringPanel key={open.id} wagering={open} cash={cash} />
                ))}
              </Panels>
            </Block>
          )}
          <UnlessExcluded>
            <Block title={t("rewards.waiting")}>
              {waiting.length === 0 ? (
                <Empty icon={Gift} text={t("rewards.none")}>
                  {promotions && <Link to="/promotions">{t("promotions.browse")}</Link>}
                </Empty>
              ) : (
                <Panels>
                  {waiting.map((reward) => (
                    <RewardCard key={reward.id} reward={reward} claiming={claiming} />
                  ))}
                </Panels>
              )}
            </Block>
            {cashback && <CashbackBlock />}
          </UnlessExcluded>
        </>
      )}
    </QueryView>
  );
}
