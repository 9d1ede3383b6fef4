import type { ReactNode } from "react";
import { useServerNow } from "../../hooks/data/use-server-clock";
import styles from "./agent.module.css";
import { useAgentFormats } from "./formats";

/** The time by which periods end: the server's, in the merchant's time zone. */
export function ServerClock(): ReactNode {
  const nowMs = useServerNow();
  const { time } = useAgentFormats();
  if (nowMs === undefined) return <span className={styles.clock} />;

  return (
    <time role="timer" dateTime={new Date(nowMs).toISOString()} className={styles.clock}>
      <small>{time(nowMs, { month: "short", day: "numeric", timeZoneName: "shortOffset" })}</small>
      {time(nowMs, { timeStyle: "medium" })}
    </time>
  );
}
