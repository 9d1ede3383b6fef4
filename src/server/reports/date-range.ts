import { TZDate } from "@date-fns/tz";
import { addDays } from "date-fns/addDays";
import { addMonths } from "date-fns/addMonths";
import { lightFormat } from "date-fns/lightFormat";
import { startOfDay } from "date-fns/startOfDay";
import { startOfISOWeek } from "date-fns/startOfISOWeek";
import { startOfMonth } from "date-fns/startOfMonth";
import QuickLRU from "quick-lru";
import { refusal } from "../../protocol/errors";
import type { DatePreset, ReportPage, ReportRequest } from "../../protocol/report";
import type { Settings } from "../../protocol/settings";
import type { Period } from "../periods";

export interface DateRange extends Period {
  readonly days: ReportPage["days"];
}

/** Starts the day afresh, since a day that summer time cuts into does not begin at 00:00. */
const daysAfter = (date: TZDate, days: number): TZDate => startOfDay(addDays(date, days));
const monthsAfter = (date: TZDate, months: number): TZDate => startOfDay(addMonths(date, months));

const PRESETS: Record<DatePreset, (today: TZDate) => [start?: TZDate, end?: TZDate]> = {
  today: (today) => [today],
  yesterday: (today) => [daysAfter(today, -1), today],
  last7Days: (today) => [daysAfter(today, -6)],
  last30Days: (today) => [daysAfter(today, -29)],
  thisWeek: (today) => [startOfISOWeek(today)],
  lastWeek: (today) => [daysAfter(startOfISOWeek(today), -7), startOfISOWeek(today)],
  thisMonth: (today) => [startOfMonth(today)],
  lastMonth: (today) => [monthsAfter(startOfMonth(today), -1), startOfMonth(today)],
  all: () => [],
};

/** The database is never told the zone: it may not know its name, or may read an offset otherwise. */
export function dayOf(atMs: number, timeZone: string): string {
  return lightFormat(new TZDate(atMs, timeZone), "yyyy-MM-dd");
}

/** The same time of day, so many days before. */
export function daysEarlier(at: Date, days: number, timeZone: string): Date {
  return new Date(+addDays(new TZDate(at, timeZone), -days));
}

/** A time stands for itself, and a day for its start, `later` days on. */
function momentOf(text: string, timeZone: string, later = 0): number {
  if (text.includes("T")) return Date.parse(text);
  const [year = 0, month = 1, date = 1] = text.split("-").map(Number);
  // A year below 100 would be read as one of the 1900s, which the records do not reach either.
  return new TZDate(year, month - 1, date + later, timeZone).getTime();
}

/** What a request asks for in the merchant's time zone, cut to what the records reach. */
export function resolveRange(
  { preset, from, to }: Pick<ReportRequest, "preset" | "from" | "to">,
  now: Date,
  { timeZone, recordMonths }: Settings,
): DateRange {
  const today = startOfDay(new TZDate(now, timeZone));
  const earliest = monthsAfter(today, -recordMonths).getTime();
  const tomorrow = daysAfter(today, 1).getTime();

  const [presetStart, presetEnd] = (from ?? to) ? [] : PRESETS[preset](today);
  const askedStart = from ? momentOf(from, timeZone) : presetStart?.getTime();
  const askedEnd = to ? momentOf(to, timeZone, 1) : presetEnd?.getTime();
  if (askedStart !== undefined && askedEnd !== undefined) {
    const lastMoment = to?.includes("T") ? askedEnd : askedEnd - 1;
    if (askedStart > lastMoment) throw refusal("invalid_request", "from: must not be after to");
  }

  const withinReach = (atMs: number): number => Math.min(Math.max(atMs, earliest), tomorrow);
  const start = withinReach(askedStart ?? earliest);
  const end = withinReach(askedEnd ?? tomorrow);
  return {
    start: new Date(start),
    end: new Date(end),
    days: {
      from: dayOf(start, timeZone),
      to: dayOf(Math.max(start, end - 1), timeZone),
      earliest: dayOf(earliest, timeZone),
      latest: dayOf(today.getTime(), timeZone),
    },
  };
}

/** A report of a year asks for each of its days, and the time zone's rules are slow to consult. */
const knownDays = new QuickLRU<string, { day: string; endMs: number }>({ maxSize: 5_000 });

function dayFrom(atMs: number, timeZone: string): { day: string; endMs: number } {
  const key = `${atMs} ${timeZone}`;
  const found = knownDays.get(key) ?? {
    day: dayOf(atMs, timeZone),
    endMs: daysAfter(new TZDate(atMs, timeZone), 1).getTime(),
  };
  knownDays.set(key, found);
  return found;
}

/** Each day that the range touches, with the moment at which its share of the range begins. */
export function daysIn({ start, end }: Period, timeZone: string): { day: string; at: Date }[] {
  const days = [];
  for (let atMs = start.getTime(); atMs < end.getTime();) {
    const { day, endMs } = dayFrom(atMs, timeZone);
    days.push({ day, at: new Date(atMs) });
    atMs = endMs;
  }
  return days;
}
