import { BookOpen, Gift, History, ListOrdered, Store } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useModules } from "../../hooks/site/use-modules";
import { useProtection } from "../../hooks/account/use-protection";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import { getPointRules, getPoints } from "../../protocol/rewards/point-calls";
import { Stack } from "../../ui/layout/blocks";
import { Chips } from "../../ui/controls/choices";
import { Empty } from "../../ui/layout/placeholder";
import { PageTitle } from "../../ui/layout/section";
import { AccountNeeded, LoginRequired } from "../../widgets/account/account-needed";
import { BackClosesDialogs } from "../../widgets/back-closes-dialogs";
import { ExclusionAlert } from "../../widgets/account/protection-note";
import { QueryView } from "../../widgets/query-view";
import { GoodsGrid } from "./goods-grid";
import styles from "./points.module.css";
import { PointsHero } from "./points-hero";
import { PointsDetails, RedeemHistory } from "./records";
import { Rules } from "./rules";

const TABS = [
  { value: "goods", icon: Gift },
  { value: "history", icon: History },
  { value: "details", icon: ListOrdered },
  { value: "rules", icon: BookOpen },
] as const;

function Mall(): ReactNode {
  const { t } = useTranslation();
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("goods");
  const balance = useQuery(getPoints, {});
  const rules = useQuery(getPointRules, {});
  const exclusion = useProtection().data?.exclusion;

  return (
    <QueryView query={balance}>
      {({ points }) => (
        <Stack>
          <PointsHero
            points={points}
            rules={exclusion ? undefined : rules.data}
            onStaleRules={rules.retry}
          />
          {exclusion && <ExclusionAlert {...exclusion} />}
          <Chips
            label={t("points.title")}
            value={tab}
            choices={TABS.map((choice) => ({ ...choice, label: t(`points.tabs.${choice.value}`) }))}
            onChange={setTab}
          />
          {tab === "goods" ? (
            <GoodsGrid points={points} />
          ) : (
            <div className={styles.sheet}>
              {tab === "history" && <RedeemHistory />}
              {tab === "details" && <PointsDetails />}
              {tab === "rules" && (
                <QueryView query={rules}>{(data) => <Rules {...data} />}</QueryView>
              )}
            </div>
          )}
        </Stack>
      )}
    </QueryView>
  );
}

export function MallPage(): ReactNode {
  const { t } = useTranslation();
  const isTrial = useLogin().member?.role === "trial";

  return (
    <>
      <PageTitle icon={Store}>{t("points.title")}</PageTitle>
      {useModules().points ? (
        <LoginRequired>
          <BackClosesDialogs scope="mall">
            {isTrial ? <AccountNeeded /> : <Mall />}
          </BackClosesDialogs>
        </LoginRequired>
      ) : (
        <Empty icon={Store} text={t("errors.feature_off")} />
      )}
    </>
  );
}
