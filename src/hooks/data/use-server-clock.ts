import { useEffect, useState } from "react";
import { getAgentDesk } from "../../protocol/agents/team-calls";
import { useRuntime } from "./runtime-context";
import { useLink, useTeam } from "./use-stores";

/** The server's time in milliseconds, at each of its seconds. The device's clock may be wrong. */
export function useServerNow(): number | undefined {
  const { query } = useRuntime();
  const { clockOffsetMs } = useTeam();
  const { status } = useLink();
  const [leadMs, setLeadMs] = useState<number>();
  const [nowMs, setNowMs] = useState<number>();

  // Set again when a demo moves the clock, and when the link changes, as it does after a sleep.
  useEffect(() => {
    const subscription = query(getAgentDesk, {}).subscribe(({ data, loading, error }) => {
      if (data && !loading && !error) setLeadMs(Date.parse(data.now) - Date.now());
    });
    return () => subscription.unsubscribe();
  }, [query, clockOffsetMs, status]);

  useEffect(() => {
    if (leadMs === undefined) return undefined;
    const tick = (): void => {
      const readMs = Date.now() + leadMs;
      setNowMs(readMs);
      timer = setTimeout(tick, 1_000 - (readMs % 1_000));
    };
    let timer = setTimeout(tick);
    return () => clearTimeout(timer);
  }, [leadMs]);
  return nowMs;
}
