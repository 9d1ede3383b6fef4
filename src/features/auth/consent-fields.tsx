import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../hooks/data/use-stores";
import { faultInBirthday } from "../../protocol/accounts/age";
import { Checkbox } from "../../ui/form/checkbox";
import { Field, useField } from "../../widgets/form/fields-form";
import { HelpLink } from "../../widgets/site/help-link";

interface Age {
  readonly minimumAge: number;
}

export function BirthdayField({ minimumAge }: Age): ReactNode {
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

export function TermsField({ minimumAge }: Age): ReactNode {
  const { t } = useTranslation();
  const terms = t("register.terms");
  const [before, after] = t("register.agree", { age: minimumAge, terms }).split(terms);
  const { value, onChange, ...field } = useField("acceptTerms", (ticked) =>
    ticked ? undefined : t("register.pleaseAgree", { terms }),
  );
  return (
    <Checkbox
      {...field}
      checked={value !== ""}
      onChange={(ticked) => onChange(ticked ? "yes" : "")}
    >
      {before}
      <HelpLink topic="term">{terms}</HelpLink>
      {after}
    </Checkbox>
  );
}
