import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

/** How long ago something was, such as "12 sec. ago", kept current. */
export function useAge(sinceMs: number): string {
  const locale = useTranslation().i18n.language;
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1_000);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(Math.round((nowMs - sinceMs) / 1_000), 1);
  const format = new Intl.RelativeTimeFormat(locale, { style: "short" });
  if (seconds < 60) return format.format(-seconds, "second");
  if (seconds < 3_600) return format.format(-Math.floor(seconds / 60), "minute");
  return format.format(-Math.floor(seconds / 3_600), "hour");
}
