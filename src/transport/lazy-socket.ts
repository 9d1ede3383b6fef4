import { catchError, defer, EMPTY, switchMap } from "rxjs";
import type { SocketPort } from "../../streams/ports";
import type { SocketOptions } from "./socket";

/** The socket, with its code fetched at the first connection. Without it the page goes on polling. */
export function lazySocket(options: SocketOptions): SocketPort {
  return {
    open: (auth) =>
      defer(() => import("./socket")).pipe(
        catchError(() => EMPTY),
        switchMap(({ createSocket }) => createSocket(options).open(auth)),
      ),
  };
}
