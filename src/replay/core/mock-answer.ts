import type { Call, RequestOf, ResponseOf } from "../../protocol/call";
import type { MockAccount, MockState } from "./mock-state";

export interface Asked<Request = never> {
  readonly request: Request;
  readonly state: MockState;
  /** Fails for a visitor. */
  readonly account: () => MockAccount;
}

/** Pairs a call with how the mock server answers it, and checks the two against each other. */
export function answer<C extends Call>(
  call: C,
  respond: (asked: Asked<RequestOf<C>>) => ResponseOf<C>,
): [Call, (asked: Asked) => unknown] {
  return [call, respond];
}
