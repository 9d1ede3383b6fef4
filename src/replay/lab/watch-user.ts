import { tap } from "rxjs";
import type { Call } from "../../protocol/call";
import { PROCESS_CALLS } from "../../protocol/agents/contract-calls";
import type { Runtime } from "../../stores/runtime-api";
import { actionLine, type Instruction } from "../core/scenario-format";

/** The runtime for the views, which tells of each thing they do that a scenario has a word for. */
export function watchUser(runtime: Runtime, tell: (instruction: Instruction) => void): Runtime {
  return {
    ...runtime,
    refresh() {
      tell({ action: "refresh" });
      runtime.refresh();
    },
    signIn(token) {
      tell({ action: "login" });
      runtime.signIn(token);
    },
    signOut() {
      tell({ action: "logout" });
      runtime.signOut();
    },
    command(call, input, intent) {
      const reply$ = runtime.command(call, input, intent);
      if (!Object.values<Call>(PROCESS_CALLS).includes(call)) return reply$;
      const { action: type, contractId: id } = input as Record<string, unknown>;
      return reply$.pipe(tap(() => tell({ action: actionLine.parse({ type, id }) })));
    },
  };
}
