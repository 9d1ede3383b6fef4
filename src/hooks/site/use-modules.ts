import type { Modules } from "../../protocol/modules";
import { useStatus } from "../data/use-stores";

/** Which parts of the portal the operator has left on. A change reaches an open page at once. */
export function useModules(): Modules {
  return useStatus().info.modules;
}
