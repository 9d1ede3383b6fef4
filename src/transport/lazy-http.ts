import { defer, map, of, switchMap, throwError, timeout } from "rxjs";
import type { HttpPort } from "../../streams/ports";
import { unanswered } from "../protocol/errors";
import type { HttpOptions } from "./http";
import { loadCode } from "./load-code";

const CODE_TIMEOUT_MS = 10_000;

/** HTTP, with axios fetched at the first call. It then arrives while the first screen is drawn. */
export function lazyHttp(options: HttpOptions): HttpPort {
  let http: HttpPort | undefined;
  const fetched$ = defer(() => loadCode(import("./http"))).pipe(
    timeout({
      first: CODE_TIMEOUT_MS,
      with: () => throwError(() => unanswered("timeout", "The code for calls timed out")),
    }),
    map(({ createHttp }) => (http ??= createHttp(options))),
  );
  return {
    call: (...args) =>
      defer(() => (http ? of(http) : fetched$)).pipe(switchMap((port) => port.call(...args))),
  };
}
