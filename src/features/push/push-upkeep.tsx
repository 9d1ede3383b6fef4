import { useEffect, useState } from "react";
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
    let hasMatched = false;
    const reading = query(getPushSubscriptions, {}).subscribe(({ data }) => {
      if (!data) return;
      setHasAny(data.content.length > 0);
      if (hasMatched) return;
      hasMatched = true;
      // This browser's subscription passes to this login, or ends if it was an earlier member's.
      readSubscription().then((own) => {
        const choices = data.content.find(({ p256dh }) => p256dh === own?.keys.p256dh);
        if (own && choices)
          command(savePushSubscription, { ...choices, ...own }).subscribe(UNHEEDED);
        else if (own) void dropSubscription();
      }, UNHEEDED.error);
    });
    return () => reading.unsubscribe();
  }, [command, query]);
  return null;
}
