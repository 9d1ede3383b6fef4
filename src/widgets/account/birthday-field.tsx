import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../hooks/data/use-stores";
import { faultInBirthday } from "../../protocol/accounts/age";
import { Field } from "../form/fields-form";

export function BirthdayField({ minimumAge }: { readonly minimumAge: number }): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useStatus().info;

  function check(value: string): string | undefined {
    const fault = faultInBirthday(value, new Date(), { minimumAge, timeZone });
    return fault && t(`register.birthday.${fault}`, { age: minimumAge });
  }
  return (
    <Field
      required
      name="birthday"
      type="date"
      max="9999-12-31"
      autoComplete="bday"
      label={t("fields.birthday")}
      check={check}
    />
  );
}
