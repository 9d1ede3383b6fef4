import { useLogin, useStatus } from "../../hooks/data/use-stores";
import type { CentrePage } from "../../widgets/screens/declarations";
import type { CentrePages } from "./centre-page";

/** The pages that the operator has left on. The first is the centre's default, and always stays. */
export function useOpenPages([first, ...rest]: CentrePages): CentrePages {
  const { whitelabel, modules } = useStatus().info;
  const { member } = useLogin();
  const isOn = ({ flag, module, needs }: CentrePage): boolean =>
    (!flag || whitelabel[flag]) && (!module || modules[module]) && (!needs || !!member?.[needs]);
  return [first, ...rest.filter(isOn)];
}
