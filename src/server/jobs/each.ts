import type { Services, Tx } from "../services";

/**
 * Gives each item a transaction of its own. One that fails, such as on a member whose row is held,
 * holds up no other: the first failure is thrown when all have had their turn.
 */
export async function transactEach<T>(
  { transact, signal }: Pick<Services, "transact" | "signal">,
  items: Iterable<T> | AsyncIterable<T>,
  work: (tx: Tx, item: T) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for await (const item of items) {
    signal?.throwIfAborted();
    await transact((tx) => work(tx, item)).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}
