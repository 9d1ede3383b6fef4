/**
 * Takes out ever smaller runs of items for as long as the rest still fails, until no single one can
 * go, or the tries are used up. `failureOf` gives how a list fails, if it does.
 */
export async function shrink<Item, Failure>(
  start: { readonly items: readonly Item[]; readonly failure: Failure },
  failureOf: (items: readonly Item[]) => Promise<Failure | undefined>,
  maxTries: number,
): Promise<typeof start> {
  let best = start;
  let tries = 0;

  async function dropRunsOf(size: number): Promise<boolean> {
    const before = best;
    // From the end, since what follows a failure is the likeliest to go.
    for (let end = best.items.length; end > 0 && tries++ < maxTries; end -= size) {
      const items = [...best.items.slice(0, Math.max(0, end - size)), ...best.items.slice(end)];
      const failure = await failureOf(items);
      if (failure !== undefined) best = { items, failure };
    }
    return best !== before;
  }

  for (let size = start.items.length >> 1; size > 2; size >>= 1) await dropRunsOf(size);
  // Two lines can cancel out, as a stake and its win do, so that neither can go alone.
  for (let shrank = true; shrank;) shrank = (await dropRunsOf(1)) || (await dropRunsOf(2));
  return best;
}
