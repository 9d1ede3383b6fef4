import { useEffect, useState } from "react";
import { distinctUntilChanged, filter, map, take } from "rxjs";
import { useRuntime } from "../../hooks/data/runtime-context";
import {
  getPushSubscriptions,
  IN_VIEW_EVERY_MS,
  reportView,
  savePushSubscription,
} from "../../protocol/push/calls";
import { dropSubscription } from "../../ui/browser/push-subscription";
import { readSubscription } from "./browser-subscription";

const THIS_PAGE = String(Math.random());
const UNHEEDED = { error: () => undefined };

function useViewReports(isWanted: boolean): void {
  const { command } = useRuntime();
  useEffect(() => {
    if (!isWanted) return undefined;
    const report = (): void =>
      void command(reportView, { page: THIS_PAGE, inView: !document.hidden }).subscribe(UNHEEDED);
    const reportIfShown = (): void => {
      if (!document.hidden) report();
    };
    reportIfShown();
    const timer = setInterval(reportIfShown, IN_VIEW_EVERY_MS);
    document.addEventListener("visibilitychange", report);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", report);
    };
  }, [command, isWanted]);
}

/** Stands on every page of one member's login. */
export function PushUpkeep(): null {
  const { command, query } = useRuntime();
  const [hasAny, setHasAny] = useState(false);
  useViewReports(hasAny);

  // It reads the stream itself, so that a poll which brings no news renders nothing.
  useEffect(() => {
    const saved$ = query(getPushSubscriptions, {}).pipe(
      map(({ data }) => data?.content),
      filter((saved) => saved !== undefined),
    );
    const watching = saved$
      .pipe(
        map((saved) => saved.length > 0),
        distinctUntilChanged(),
      )
      .subscribe(setHasAny);

    // This browser's subscription passes to this login, or ends if it was an earlier member's.
    const matching = saved$.pipe(take(1)).subscribe((saved) => {
      readSubscription().then((own) => {
        const choices = saved.find(({ p256dh }) => p256dh === own?.keys.p256dh);
        if (own && choices)
          command(savePushSubscription, { ...choices, ...own }).subscribe(UNHEEDED);
        else if (own) void dropSubscription();
      }, UNHEEDED.error);
    });
    watching.add(matching);
    return () => watching.unsubscribe();
  }, [command, query]);
  return null;
}
