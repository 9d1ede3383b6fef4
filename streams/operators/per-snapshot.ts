import { EMPTY, type Observable, type OperatorFunction, switchMap } from "rxjs";
import type { Snapshot } from "../../src/protocol/live/socket";

/**
 * Runs `follow` afresh from each snapshot. While the next one loads (`undefined`) nothing runs and
 * requests in flight are aborted, so no reply can be newer than the snapshot that comes after it.
 */
export function perSnapshot<T>(
  follow: (snapshot: Snapshot) => Observable<T>,
): OperatorFunction<Snapshot | undefined, T> {
  return switchMap((snapshot) => (snapshot ? follow(snapshot) : EMPTY));
}
