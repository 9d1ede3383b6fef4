import {
  distinctUntilChanged,
  filter,
  map,
  type MonoTypeOperatorFunction,
  type Observable,
  pipe,
  scan,
  startWith,
  switchMap,
} from "rxjs";
import { type EventOf, isEvent } from "../../src/protocol/events";
import type { Notice } from "./notices";
import type { FeedSources } from "./sources";

/** A day of five-minute periods. */
const MAX_SETTLEMENTS = 288;

export type Settlement = Omit<EventOf<"salary.settled">["data"], "wallet">;

/** The salaries and dividends that were settled while this page watched. */
export interface Salary {
  /** Newest first. */
  readonly settlements: readonly Settlement[];
  readonly last: Settlement | null;
  readonly total: number;
}

export const NO_SALARY: Salary = { settlements: [], last: null, total: 0 };

function add(salary: Salary, events: readonly EventOf<"salary.settled">[]): Salary {
  const added = events.map(({ data: { wallet: _wallet, ...settlement } }) => settlement);
  const settlements = [...added.reverse(), ...salary.settlements].slice(0, MAX_SETTLEMENTS);
  const total = added.reduce((sum, { amount }) => sum + amount, salary.total);
  return { settlements, last: settlements[0] ?? null, total };
}

export function isSalaryNotice(notice: Notice): boolean {
  return notice.kind === "event" && notice.event.type === "salary.settled";
}

/** Leaves out the notices of salaries and dividends for as long as the member has muted them. */
export function unlessMuted(isMuted: () => boolean): MonoTypeOperatorFunction<readonly Notice[]> {
  return pipe(
    map((notices) => (isMuted() ? notices.filter((notice) => !isSalaryNotice(notice)) : notices)),
    filter((notices) => notices.length > 0),
  );
}

/** Starts again in a new epoch, in which the earlier payments may never have happened. */
export function salaryFeed({ snapshots$, events$ }: FeedSources): Observable<Salary> {
  const settled$ = events$.pipe(
    map((events) => events.filter(isEvent("salary.settled"))),
    filter((events) => events.length > 0),
  );
  return snapshots$.pipe(
    filter((snapshot) => snapshot !== undefined),
    distinctUntilChanged((before, after) => before.epoch === after.epoch),
    switchMap(() => settled$.pipe(scan(add, NO_SALARY), startWith(NO_SALARY))),
  );
}
