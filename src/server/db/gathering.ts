import { refusal } from "../../protocol/errors";

const MAX_ITEMS = 50;
/** One trip can be prepared while the other waits for the disk. */
const TRIPS_AT_ONCE = 2;
/** While the database is away, what has waited this long is refused, and not done late. */
const MAX_WAIT_MS = 6_000;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly untilMs: number;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets items that arrive together share one trip to the database, and a lone one leave at once.
 * `send` gives a result for each item, in their order. If it fails, all of its items do.
 */
export function gathering<Item, Result>(
  send: (items: Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let trips = 0;

  async function drain(): Promise<void> {
    trips++;
    for (;;) {
      // Whatever else this turn of the event loop has read goes along.
      await new Promise(setImmediate);
      while (queue[0] && queue[0].untilMs < performance.now())
        queue.shift()?.reject(refusal("unavailable"));
      const trip = queue.splice(0, MAX_ITEMS);
      if (trip.length === 0) break;
      await send(trip.map(({ item }) => item)).then(
        (results) => results.forEach((result, index) => trip[index]?.resolve(result)),
        (error: unknown) => trip.forEach(({ reject }) => reject(error)),
      );
    }
    trips--;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, untilMs: performance.now() + MAX_WAIT_MS, resolve, reject });
      if (trips < TRIPS_AT_ONCE) void drain();
    });
}
