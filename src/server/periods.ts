import { tzOffset } from "@date-fns/tz";
import type { PeriodLength } from "../protocol/agents/contract-terms";

/** Every time zone's offset is a multiple of this, so every period is made of whole buckets. */
export const BUCKET_MS = 5 * 60_000;
const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;
/** 1 January 1970 was a Thursday. */
const DAYS_FROM_MONDAY = 3;

/** From `start` up to, but not including, `end`. */
export interface Period {
  readonly start: Date;
  readonly end: Date;
}

const monthOf = (local: Date): number => local.getUTCFullYear() * 12 + local.getUTCMonth();

/** Numbers the period that holds a moment. The numbers never fall, even when the clocks go back. */
const NUMBERS: Record<PeriodLength, (atMs: number, offsetMs: number) => number> = {
  realtime: (atMs) => Math.floor(atMs / BUCKET_MS),
  hourly: (atMs, offsetMs) => Math.floor((atMs + (offsetMs % HOUR_MS)) / HOUR_MS),
  daily: (atMs, offsetMs) => Math.floor((atMs + offsetMs) / DAY_MS),
  weekly: (atMs, offsetMs) => Math.floor(((atMs + offsetMs) / DAY_MS + DAYS_FROM_MONDAY) / 7),
  semimonthly(atMs, offsetMs) {
    const local = new Date(atMs + offsetMs);
    return monthOf(local) * 2 + (local.getUTCDate() < 16 ? 0 : 1);
  },
  monthly: (atMs, offsetMs) => monthOf(new Date(atMs + offsetMs)),
};

/** Searched for and not calculated, since summer time can skip a midnight or repeat one. */
function findPeriod(length: PeriodLength, atMs: number, timeZone: string): Period {
  const numberOf = (bucket: number): number => {
    const startMs = bucket * BUCKET_MS;
    return NUMBERS[length](startMs, tzOffset(timeZone, new Date(startMs)) * 60_000);
  };
  const here = Math.floor(atMs / BUCKET_MS);
  const wanted = numberOf(here);

  function furthest(direction: 1 | -1): number {
    let [bucket, step] = [here, 1];
    while (numberOf(here + direction * step) === wanted) step *= 2;
    for (; step >= 1; step /= 2) {
      if (numberOf(bucket + direction * step) === wanted) bucket += direction * step;
    }
    return bucket;
  }
  return {
    start: new Date(furthest(-1) * BUCKET_MS),
    end: new Date((furthest(1) + 1) * BUCKET_MS),
  };
}

/** Every settled round asks for its day, which is nearly always the one before's. */
const latest = new Map<string, Period>();

/** The period that holds a moment, in the merchant's time zone. */
export function periodAt(length: PeriodLength, at: Date, timeZone: string): Period {
  const key = `${length} ${timeZone}`;
  const known = latest.get(key);
  if (known && known.start <= at && at < known.end) return known;

  const period = findPeriod(length, at.getTime(), timeZone);
  latest.set(key, period);
  return period;
}

export function periodBefore(length: PeriodLength, at: Date, timeZone: string): Period {
  const { start } = periodAt(length, at, timeZone);
  return periodAt(length, new Date(start.getTime() - 1), timeZone);
}

export const latestOf = (...moments: Date[]): Date => new Date(Math.max(...moments.map(Number)));
