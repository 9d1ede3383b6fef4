import { useCallback } from "react";
import { firstValueFrom } from "rxjs";
import type { Call, InputOf, ResponseOf } from "../protocol/call";
import { useRuntime } from "./runtime-context";

export type Send = <C extends Call>(call: C, input: InputOf<C>) => Promise<ResponseOf<C>>;

/** Makes calls as steps of a longer task. A failure rejects, and so does a change of login. */
export function useSend(): Send {
  const { command } = useRuntime();
  return useCallback((call, input) => firstValueFrom(command(call, input)), [command]);
}
