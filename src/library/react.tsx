// `riverboat/react`. docs/guides/integrator.md is its manual.
import type { ReactNode } from "react";
import { RuntimeContext } from "../hooks/data/runtime-context";
import type { RunningClient } from "../stores/runtime-api";

export { useActions } from "../hooks/data/use-actions";
export {
  useBadges,
  useContracts,
  useLink,
  useLogin,
  useNotices,
  useSalary,
  useStatus,
  useTeam,
  useWallet,
  useWinners,
} from "../hooks/data/use-stores";
export { isLoaded } from "../stores/loaded";

interface ProviderProps {
  readonly client: RunningClient;
  readonly children?: ReactNode;
}

/** Gives the hooks below it their client. It neither starts nor stops it. */
export function RiverboatProvider({ client, children }: ProviderProps): ReactNode {
  return <RuntimeContext value={client}>{children}</RuntimeContext>;
}
