import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../hooks/use-centre";
import { useOwnMoney } from "../hooks/use-formats";
import { useRewards } from "../hooks/use-rewards";
import { Button } from "../ui/button";
import { Alert } from "../ui/form";

/** Says, before a form is filled in, that a bonus keeps money from leaving the account. */
export function WageringNote(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { open } = useCentre();
  const wagering = useRewards().data?.wagering ?? [];
  const left = wagering.reduce((sum, { required, wagered }) => sum + required - wagered, 0);

  return (
    left > 0 && (
      <>
        <Alert>{t("rewards.binds", { amount: money(left) })}</Alert>
        <Button icon={Gift} onClick={() => open("rewardCenter")}>
          {t("rewards.centre")}
        </Button>
      </>
    )
  );
}
