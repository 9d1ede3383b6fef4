import { useCallback, useEffect, useRef, useState } from "react";
import { EmptyError, firstValueFrom } from "rxjs";
import type { Intent } from "../../../streams/feeds/command";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { CallError, toCallError } from "../../protocol/errors";
import { useCommands } from "./runtime-context";

interface CommandState<Result> {
  readonly pending: boolean;
  readonly result?: Result;
  /** Why `run` failed. With `earlier`, it warns that sending again would make a second one. */
  readonly error?: CallError;
  /** What a try from before this form was opened did, if its reply was lost and it committed. */
  readonly earlier?: Result;
}

export interface Command<C extends Call> extends CommandState<ResponseOf<C>> {
  /** For a form, which shows a refusal itself: a failure rejects, and so does a change of login. */
  readonly submit: (input: InputOf<C>) => Promise<ResponseOf<C>>;
  /** For a button: a failure becomes `error`. Gives nothing then, or on a second click. */
  readonly run: (input: InputOf<C>) => Promise<ResponseOf<C> | undefined>;
  readonly reset: () => void;
}

const IDLE = { pending: false };
const WENT_THROUGH = new CallError("went_through", 409, "An earlier try was carried out.");

/**
 * Makes a call that changes something. Call it in the form or dialog that the user fills in: only
 * the same input, sent again from there, counts as a retry and shares an idempotency key.
 */
export function useCommand<C extends Call>(call: C): Command<C> {
  const { command, recover } = useCommands();
  const [state, setState] = useState<CommandState<ResponseOf<C>>>(IDLE);
  const intent = useRef<Intent>({});
  const underWay = useRef(false);

  useEffect(() => {
    const subscription = recover(call).subscribe((earlier) =>
      setState((before) => ({ ...before, earlier, error: WENT_THROUGH })),
    );
    return () => subscription.unsubscribe();
  }, [recover, call]);

  const submit = useCallback(
    async (input: InputOf<C>) => {
      setState({ pending: true });
      try {
        const result = await firstValueFrom(command(call, input, intent.current));
        setState({ ...IDLE, result });
        return result;
      } catch (error) {
        setState(IDLE);
        throw error;
      }
    },
    [command, call],
  );

  const run = useCallback(
    async (input: InputOf<C>) => {
      if (underWay.current) return undefined;
      underWay.current = true;
      try {
        return await submit(input);
      } catch (error) {
        if (!(error instanceof EmptyError)) setState({ ...IDLE, error: toCallError(error) });
        return undefined;
      } finally {
        underWay.current = false;
      }
    },
    [submit],
  );

  const reset = useCallback(() => setState(IDLE), []);
  return { ...state, submit, run, reset };
}
