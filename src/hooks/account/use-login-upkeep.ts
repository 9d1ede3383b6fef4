import { useEffect } from "react";
import {
  catchError,
  EMPTY,
  exhaustMap,
  fromEvent,
  merge,
  repeat,
  switchMap,
  tap,
  throttleTime,
  timer,
} from "rxjs";
import {
  finishFirstLogin,
  getIdleTime,
  reportActivity,
} from "../../protocol/accounts/session-calls";
import { useRuntime } from "../data/runtime-context";
import { useLogin } from "../data/use-stores";

const REPORT_EVERY_MS = 60_000;
const RECHECK_MS = 15_000;

/** Makes the first-login call, unless the consent form is going to. */
export function useFirstLoginCall(): void {
  const { command } = useRuntime();
  const { member } = useLogin();
  const newcomerId = member?.firstTimeLogin && member.owes === null ? member.id : undefined;

  useEffect(() => {
    if (newcomerId === undefined) return undefined;
    const calling = command(finishFirstLogin, {}).subscribe({ error: () => undefined });
    return () => calling.unsubscribe();
  }, [command, newcomerId]);
}

/** Tells the server, once a minute at most, that a person is clicking or typing. */
export function useActivityReports(): void {
  const { command } = useRuntime();
  const isSignedIn = useLogin().status === "signedIn";

  useEffect(() => {
    if (!isSignedIn) return undefined;
    const reporting = merge(fromEvent(document, "pointerdown"), fromEvent(document, "keydown"))
      .pipe(
        throttleTime(REPORT_EVERY_MS),
        exhaustMap(() => command(reportActivity, {}).pipe(catchError(() => EMPTY))),
      )
      .subscribe();
    return () => reporting.unsubscribe();
  }, [command, isSignedIn]);
}

/** A game bets without the portal, so while one is open the portal must notice the lock by itself. */
export function useLockWatch(isPlaying: boolean): void {
  const { command, prompt } = useRuntime();

  useEffect(() => {
    if (!isPlaying) return undefined;
    const watching = command(getIdleTime, {})
      .pipe(
        tap(({ locksInMs }) => locksInMs === 0 && prompt("unlock")),
        switchMap(({ locksInMs }) => timer(locksInMs || RECHECK_MS)),
        catchError(() => timer(RECHECK_MS)),
        repeat({ delay: 100 }),
      )
      .subscribe();
    return () => watching.unsubscribe();
  }, [command, prompt, isPlaying]);
}
