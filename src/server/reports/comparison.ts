import { MAX_COMPARED_DAYS } from "../../protocol/agents/insight-calls";
import { type Period, periodAt } from "../periods";
import { daysEarlier, daysIn } from "./date-range";

/** A range of whole days, and as many before it. */
export interface Comparison {
  readonly present: Period;
  readonly earlier: Period;
  /** The same time of day in the earlier range. */
  readonly back: (at: Date) => Date;
}

export function comparisonOf(range: Period, timeZone: string): Comparison {
  const days = daysIn(range, timeZone).slice(-MAX_COMPARED_DAYS);
  const start = days[0]?.at ?? range.start;
  const back = (at: Date): Date => daysEarlier(at, days.length, timeZone);
  return { present: { start, end: range.end }, earlier: { start: back(start), end: start }, back };
}

/** The hours of one day, or the days of more, that have begun. */
export function stepsOf({ start, end }: Period, now: Date, timeZone: string): Period[] {
  const length = periodAt("daily", start, timeZone).end < end ? "daily" : "hourly";
  const steps: Period[] = [];
  for (let at = start; at < end && at <= now; at = steps.at(-1)?.end ?? end)
    steps.push(periodAt(length, at, timeZone));
  return steps;
}
