import { useEffect, useRef } from "react";
import { useSearchParams } from "react-router-dom";
import { id } from "../../protocol/fields";
import { useActions } from "../data/use-actions";
import { useHistoryEntry, useLeaveEntry } from "../navigation/use-history-entry";
import { useLogin } from "../data/use-stores";

export interface Playing {
  readonly nodeId: string;
  readonly trial: boolean;
}

/** The query that names a game to play, on whichever page. */
export function playQuery(
  { nodeId, trial }: Playing,
  others = new URLSearchParams(),
): URLSearchParams {
  const query = new URLSearchParams(others);
  query.set("game", nodeId);
  if (trial) query.set("trial", "1");
  else query.delete("trial");
  return query;
}

interface Play {
  readonly playing: Playing | undefined;
  /** Turns a free trial into play with the wallet. */
  readonly playForReal: (nodeId: string) => void;
  readonly stop: () => void;
}

/** The game being played is part of the address, so a link opens it and Back leaves it. */
export function usePlay(): Play {
  const [query, setQuery] = useSearchParams();
  const nodeId = id.safeParse(query.get("game")).data;

  // A trial account plays every game as a free trial.
  const isTrialAccount = useLogin().member?.role === "trial";
  const trial = isTrialAccount || query.get("trial") === "1";
  const { prompt } = useActions();

  const entry = useHistoryEntry();
  const leave = useLeaveEntry();
  const entriesAtStart = useRef(0);
  useEffect(() => {
    entriesAtStart.current = window.history.length;
  }, [nodeId]);

  return {
    playing: nodeId === undefined ? undefined : { nodeId, trial },
    playForReal: (next) =>
      isTrialAccount
        ? prompt("realAccount")
        : setQuery(playQuery({ nodeId: next, trial: false }, query), {
            replace: true,
            state: entry,
          }),
    stop() {
      const rest = new URLSearchParams(query);
      rest.delete("game");
      rest.delete("trial");
      // If the game's frame has added history entries, going back would only step through those.
      const canGoBack = entry.pushed === true && window.history.length === entriesAtStart.current;
      leave(canGoBack, () => setQuery(rest, { replace: true }));
    },
  };
}
