import { IdCard } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useCentre } from "../../hooks/navigation/use-centre";
import { getIdentityCheck } from "../../protocol/protection/identity-calls";
import { Button } from "../../ui/controls/button";
import { Empty } from "../../ui/layout/placeholder";

interface WhenVerifiedProps {
  readonly step: "deposit" | "withdrawal";
  readonly children: ReactNode;
}

/** Leads to the identity check, in place of a form that the server would refuse without it. */
export function WhenVerified({ step, children }: WhenVerifiedProps): ReactNode {
  const { t } = useTranslation();
  const { open } = useCentre();
  const { status, neededBefore = "never" } = useQuery(getIdentityCheck, {}).data ?? {};
  if (status === "approved" || (neededBefore !== step && neededBefore !== "deposit"))
    return children;
  if (status === "pending") return <Empty icon={IdCard} text={t("identity.pending.text")} />;
  return (
    <Empty icon={IdCard} text={t(`identity.needed.${neededBefore}`)}>
      <Button variant="primary" onClick={() => open("identityCheck")}>
        {t("identity.start")}
      </Button>
    </Empty>
  );
}
