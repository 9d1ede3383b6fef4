import { createContext, useContext } from "react";
import type { Runtime } from "../stores/runtime-api";

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error("This component must be rendered inside a RuntimeContext");
  return runtime;
}
