import { range } from "./server";

/** How many of 20 simultaneous tries ended in each way. */
export async function twenty(attempt) {
  const counts = {};
  for (const { errorCode = "ok" } of await Promise.all(range(0, 19).map(attempt)))
    counts[errorCode] = (counts[errorCode] ?? 0) + 1;
  return counts;
}
