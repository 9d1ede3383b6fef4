import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { exampleNumber, likelyCountry, mobilesMeantBy } from "../../protocol/accounts/phone";
import { faultIn, type FieldRule } from "../../protocol/accounts/register-fields";
import { numberForm } from "../../protocol/typed-text";
import styles from "./account-fields.module.css";
import { Field, useField } from "../form/fields-form";

interface MobileFieldProps {
  readonly countries: AccountRules["countries"];
  /** With none, a number is required. */
  readonly rule?: FieldRule;
  /** In E.164. */
  readonly defaultNumber?: string | undefined;
}

/** Gives its form `mobileNum` and `countryDialingCode`. */
export function MobileField({ countries, rule, defaultNumber = "" }: MobileFieldProps): ReactNode {
  const { t, i18n } = useTranslation();
  const codes = countries.map(({ countryDialingCode }) => countryDialingCode);
  const ownCode = codes.find((code) => defaultNumber.startsWith(`+${code}`));
  const { value: dialingCode, onChange } = useField(
    "countryDialingCode",
    undefined,
    ownCode ??
      likelyCountry(countries, [...navigator.languages, i18n.language])?.countryDialingCode,
  );
  const names = new Intl.DisplayNames(i18n.language, { type: "region" });
  const example = exampleNumber(countries, dialingCode) ?? "";
  const isOptional = rule?.required === false;

  function check(typed: string): string | undefined {
    const value = numberForm(typed);
    if (!value) return isOptional ? undefined : t("errors.invalid_mobile");
    if (mobilesMeantBy(value, countries, dialingCode).length > 0)
      return rule && faultIn(value, rule) && t("rules.phone");
    const digits = /^\d+$/.test(value) ? value.replace(/^0/, "").length : example.length;
    return digits === example.length
      ? t("rules.phone")
      : t("rules.phoneDigits", { digits: example.length });
  }

  const picker = (
    <span className={styles.country}>
      <span aria-hidden>+{dialingCode}</span>
      <select
        aria-label={t("fields.country")}
        value={dialingCode}
        onChange={(event) => onChange(event.target.value)}
      >
        {countries.map(({ countryCode, countryDialingCode }) => (
          <option key={countryCode} value={countryDialingCode}>
            {names.of(countryCode)} +{countryDialingCode}
          </option>
        ))}
      </select>
    </span>
  );

  return (
    <Field
      name="mobileNum"
      label={t("fields.mobileNum")}
      defaultValue={ownCode ? defaultNumber.slice(ownCode.length + 1) : defaultNumber}
      type="tel"
      autoComplete="tel-national"
      maxLength={32}
      required={rule?.required}
      placeholder={isOptional ? t("rules.optional") : example}
      prefix={picker}
      check={check}
    />
  );
}
