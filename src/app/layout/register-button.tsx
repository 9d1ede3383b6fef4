import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { useStatus } from "../../hooks/data/use-stores";
import { Button } from "../../ui/controls/button";

export function RegisterButton(): ReactNode {
  const { t } = useTranslation();
  const { USERNAMEREG3, MOBILENUMREG3 } = useStatus().info.whitelabel;
  const register = useModal("register");
  return (
    (USERNAMEREG3 || MOBILENUMREG3) && (
      <Button variant="primary" onClick={register.open}>
        {t("register.title")}
      </Button>
    )
  );
}
