import { useTranslation } from "react-i18next";

/** Writes a `yyyy-MM-dd` in the reader's language and calendar. No time zone can shift it. */
export function useDayFormat(
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): (day: string) => string {
  const locale = useTranslation().i18n.language;
  const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" });
  return (day) => format.format(new Date(day));
}
