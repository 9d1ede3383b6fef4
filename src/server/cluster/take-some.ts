/** Removes and returns the oldest members of a set, up to `limit`. */
export function takeSome<T>(queue: Set<T>, limit: number): T[] {
  const taken: T[] = [];
  for (const item of queue) {
    if (taken.length === limit) break;
    taken.push(item);
    queue.delete(item);
  }
  return taken;
}
