import { defer, map, type Observable, of, switchMap } from "rxjs";
import type { HttpPort } from "../../streams/ports";
import { proofNeededFor } from "../protocol/shields/bot-check";
import { addressCall, type Call, type InputOf } from "../protocol/call";
import { getChallenge, getSealKey } from "../protocol/shields/calls";
import { loadCode } from "./load-code";

/** Adds the proof of work and the seal that a call's declaration asks for. Their code loads on first use. */
export function shieldedHttp(http: HttpPort): HttpPort {
  function withProof(call: Call, input: object): Observable<object> {
    const action = proofNeededFor(call, input);
    if (!action) return of(input);
    return http.call(getChallenge, { action }).pipe(
      switchMap(({ challenge }) =>
        challenge
          ? loadCode(import("./solve-challenge")).pipe(
              switchMap(({ solve }) => solve(challenge)),
              map((altcha) => ({ ...input, altcha })),
            )
          : of(input),
      ),
    );
  }

  // The key is fetched each time, so that a restored or replaced database needs no reload.
  function envelopeFor(call: Call, input: object): Observable<object | undefined> {
    if (!call.sealed) return of(undefined);
    const { fields } = addressCall(call, input);
    return http
      .call(getSealKey, {})
      .pipe(
        switchMap(({ key }) =>
          loadCode(import("./seal")).pipe(map(({ seal }) => seal(call, fields, key))),
        ),
      );
  }

  return {
    call: (call, input, options) =>
      defer(() => withProof(call, input)).pipe(
        switchMap((proven) =>
          envelopeFor(call, proven).pipe(
            switchMap((envelope) =>
              http.call(call, proven as InputOf<typeof call>, { ...options, envelope }),
            ),
          ),
        ),
      ),
  };
}
