import { useCallback, useLayoutEffect, useRef, useState } from "react";

/** The modals that have yet to open. It is the first one's turn. */
const queue: ((isTurn: true) => void)[] = [];

function leave(waiter: (typeof queue)[number]): void {
  if (queue.includes(waiter)) queue.splice(queue.indexOf(waiter), 1);
  queue[0]?.(true);
}

/**
 * Has modals that are rendered together open one after another. Each hides the rest of the page
 * from screen readers as it opens, so two that opened at once would hide each other.
 */
export function useTurnToOpen(): [isTurn: boolean, onOpened: () => void] {
  const [isTurn, setTurn] = useState(false);
  const hasOpened = useRef(false);

  useLayoutEffect(() => {
    if (hasOpened.current) return undefined;
    queue.push(setTurn);
    queue[0]?.(true);
    return () => leave(setTurn);
  }, []);

  const onOpened = useCallback(() => {
    hasOpened.current = true;
    leave(setTurn);
  }, []);
  return [isTurn, onOpened];
}
