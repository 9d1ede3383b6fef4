import { createContext, useContext } from "react";
import type { Commands, Runtime } from "../../stores/runtime-api";

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error("This component must be rendered inside a RuntimeContext");
  return runtime;
}

/** For a page with no runtime, such as a sandbox provider's. */
export const CommandsContext = createContext<Commands | null>(null);

export function useCommands(): Commands {
  const [own, runtime] = [useContext(CommandsContext), useContext(RuntimeContext)];
  const commands = own ?? runtime;
  if (!commands) throw new Error("This component must be rendered inside a RuntimeContext");
  return commands;
}
