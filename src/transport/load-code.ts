import { from, type Observable } from "rxjs";
import { unanswered } from "../protocol/errors";

/** Code that a call needs. If it cannot be fetched, the call fails as if the network had. */
export function loadCode<T>(module: Promise<T>): Observable<T> {
  return from(
    module.catch((error: unknown) => {
      throw unanswered("network", String(error));
    }),
  );
}
