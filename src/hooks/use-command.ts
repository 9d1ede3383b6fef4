import { useCallback, useEffect, useRef, useState } from "react";
import { firstValueFrom } from "rxjs";
import type { Call, InputOf, ResponseOf } from "../protocol/call";
import { type CallError, toCallError } from "../protocol/errors";
import { useRuntime } from "./runtime-context";

interface CommandState<Result> {
  readonly pending: boolean;
  /** Also set when an earlier try, whose reply was lost, turns out to have committed. */
  readonly result?: Result;
  readonly error?: CallError;
}

export interface Command<C extends Call> extends CommandState<ResponseOf<C>> {
  /** Never rejects. Gives nothing if the call failed, or if another run was still under way. */
  readonly run: (input: InputOf<C>) => Promise<ResponseOf<C> | undefined>;
  readonly reset: () => void;
}

const IDLE = { pending: false };

/** Makes a call that changes something. It owns the idempotency key and ignores a second click. */
export function useCommand<C extends Call>(call: C): Command<C> {
  const { command, recover } = useRuntime();
  const [state, setState] = useState<CommandState<ResponseOf<C>>>(IDLE);
  const underWay = useRef(false);

  useEffect(() => {
    const subscription = recover(call).subscribe((result) => setState({ ...IDLE, result }));
    return () => subscription.unsubscribe();
  }, [recover, call]);

  const run = useCallback(
    async (input: InputOf<C>) => {
      if (underWay.current) return undefined;
      underWay.current = true;
      setState({ pending: true });
      try {
        const result = await firstValueFrom(command(call, input), { defaultValue: undefined });
        setState({ ...IDLE, result });
        return result;
      } catch (error) {
        setState({ ...IDLE, error: toCallError(error) });
        return undefined;
      } finally {
        underWay.current = false;
      }
    },
    [command, call],
  );

  const reset = useCallback(() => setState(IDLE), []);
  return { ...state, run, reset };
}
