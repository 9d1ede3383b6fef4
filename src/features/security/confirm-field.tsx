import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Security } from "../../protocol/calls/security";
import { CurrentPassword } from "../../widgets/change-password-form";
import { SIX_DIGITS } from "../../widgets/payment-password";

/** Whichever password guards a change to how this account is recovered, as `currentPassword`. */
export function ConfirmField({ confirmWith }: Pick<Security, "confirmWith">): ReactNode {
  const { t } = useTranslation();
  return (
    confirmWith && (
      <CurrentPassword
        name="currentPassword"
        label={t(`fields.${confirmWith}`)}
        {...(confirmWith === "paymentPassword" && SIX_DIGITS)}
      />
    )
  );
}
