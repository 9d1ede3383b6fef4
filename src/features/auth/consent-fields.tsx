import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Checkbox } from "../../ui/form/checkbox";
import { useField } from "../../widgets/form/fields-form";
import { HelpLink } from "../../widgets/site/help-link";

interface Age {
  readonly minimumAge: number;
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
