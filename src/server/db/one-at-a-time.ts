interface Turn<T> {
  readonly result: Promise<T>;
  hasBegun: boolean;
}

/**
 * Runs one read of each key at a time. All who ask meanwhile share the next, so a crowd takes one
 * connection, and nobody gets a result that was begun before they asked.
 */
export function oneAtATime<T>(): (key: string, read: () => Promise<T>) => Promise<T> {
  const latest = new Map<string, Turn<T>>();

  return (key, read) => {
    const before = latest.get(key);
    if (before && !before.hasBegun) return before.result;

    const result = Promise.allSettled([before?.result])
      .then(() => {
        turn.hasBegun = true;
        return read();
      })
      .finally(() => latest.get(key) === turn && latest.delete(key));
    const turn: Turn<T> = { result, hasBegun: false };
    latest.set(key, turn);
    return result;
  };
}
