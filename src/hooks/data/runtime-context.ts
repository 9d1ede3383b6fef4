import { createContext, useContext } from "react";
import type { Commands, RunningClient } from "../../stores/runtime-api";

export const RuntimeContext = /* @__PURE__ */ createContext<RunningClient | null>(null);

export function useRuntime(): RunningClient {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error("This component must be rendered inside a RiverboatProvider");
  return runtime;
}

/** For a page with no runtime, such as a sandbox provider's. */
export const CommandsContext = /* @__PURE__ */ createContext<Commands | null>(null);

export function useCommands(): Commands {
  const [own, runtime] = [useContext(CommandsContext), useContext(RuntimeContext)];
  const commands = own ?? runtime;
  if (!commands) throw new Error("This component must be rendered inside a RiverboatProvider");
  return commands;
}
