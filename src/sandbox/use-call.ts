import { useCallback, useState } from "react";
import type { Call, InputOf, ResponseOf } from "../protocol/call";
import { type CallError, toCallError } from "../protocol/errors";
import { ask } from "./ask";

interface CallState<C extends Call> {
  /** The last answer. It stays while the next one is awaited. */
  readonly value?: ResponseOf<C>;
  readonly error?: CallError;
  readonly pending: boolean;
}

/** A plain request and its state. The sandbox stands for an outside party, so it has no runtime. */
export function useCall<C extends Call>(
  call: C,
): CallState<C> & { send: (input: InputOf<C>) => void } {
  const [state, setState] = useState<CallState<C>>({ pending: false });

  const send = useCallback(
    (input: InputOf<C>) => {
      setState(({ value }) => ({ value, pending: true }));
      ask(call, input).then(
        (value) => setState({ value, pending: false }),
        (error: unknown) =>
          setState(({ value }) => ({ value, error: toCallError(error), pending: false })),
      );
    },
    [call],
  );
  return { ...state, send };
}
