import { useTranslation } from "react-i18next";

/** For whole numbers that are not money, such as points. */
export function useCount(): (value: number, style?: { signed: boolean }) => string {
  const locale = useTranslation().i18n.language;
  return (value, style) =>
    value.toLocaleString(locale, { signDisplay: style?.signed ? "exceptZero" : "auto" });
}
