import type { ReactNode } from "react";
import { useProtection } from "../../hooks/account/use-protection";
import { useLogin } from "../../hooks/data/use-stores";
import { ExclusionAlert } from "../../widgets/account/protection-note";
import { Loading } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";

/** Shows an offer only once it is known that the reader is not excluded. */
export function UnlessExcluded({ children }: { readonly children: ReactNode }): ReactNode {
  const { status, member } = useLogin();
  const protection = useProtection();
  if (status === "loading") return <Loading />;
  if (!member || member.role === "trial") return children;
  return (
    <QueryView query={protection}>
      {({ exclusion }) => (exclusion ? <ExclusionAlert {...exclusion} /> : children)}
    </QueryView>
  );
}
