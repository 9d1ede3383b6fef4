import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import { useMoney, usePercent } from "../../hooks/formats/use-formats";
import { useStatus } from "../../hooks/data/use-stores";
import { type Measure, ratesOf } from "../../protocol/agents/contract-rules";
import type { Tier } from "../../protocol/agents/contract-terms";

export interface AgentFormats {
  readonly count: (value: number) => string;
  readonly percent: (ratePpm: number) => string;
  /** One rate, or a tier's two. */
  readonly rate: (tier: Tier | undefined) => string;
  readonly measure: (measure: Measure, value: number) => string;
  /** A moment, and a span of time, in the merchant's time zone. */
  readonly time: (at: string | number, style: Intl.DateTimeFormatOptions) => string;
  readonly period: (start: string, end: string) => string;
}

const DAY_MS = 24 * 60 * 60_000;

/** Making a format takes far longer than using it, and these pages draw again every second. */
const made = new Map<string, unknown>();
function formatFor<Options, Format>(
  Maker: new (locale: string, options: Options) => Format,
  locale: string,
  options: Options,
): Format {
  const key = JSON.stringify([Maker.name, locale, options]);
  if (!made.has(key)) made.set(key, new Maker(locale, options));
  return made.get(key) as Format;
}

function rateText(t: TFunction, tier: Tier | undefined, percent: (ppm: number) => string): string {
  const { profit, loss } = ratesOf(tier);
  if (profit === loss) return percent(loss);
  return t("contracts.splitRate", { profit: percent(profit), loss: percent(loss) });
}

export function useAgentFormats(): AgentFormats {
  const { t, i18n } = useTranslation();
  const locale = i18n.language;
  const { timeZone } = useStatus().info;
  const money = useMoney();
  const percent = usePercent();

  const dates = (style: Intl.DateTimeFormatOptions) =>
    formatFor(Intl.DateTimeFormat, locale, { hourCycle: "h23" as const, ...style, timeZone });
  const numbers = (style: Intl.NumberFormatOptions) => formatFor(Intl.NumberFormat, locale, style);
  const count = (value: number): string => numbers({}).format(value);

  return {
    count,
    percent,
    rate: (tier) => rateText(t, tier, percent),
    measure: (measure, value) => (measure === "activeMembers" ? count(value) : money(value)),
    time: (at, style) => dates(style).format(new Date(at)),
    period(start, end) {
      const [startMs, endMs] = [Date.parse(start), Date.parse(end)];
      // Whole days are named by their first and last, not by the midnight after.
      if (endMs - startMs > DAY_MS / 2)
        return dates({ dateStyle: "medium" }).formatRange(startMs, endMs - 1);
      const clock = dates({ timeStyle: "short" });
      const day = dates({ month: "short", day: "numeric" }).format(startMs);
      return `${day}, ${clock.format(startMs)}–${clock.format(endMs)}`;
    },
  };
}
