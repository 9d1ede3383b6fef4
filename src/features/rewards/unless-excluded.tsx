import type { ReactNode } from "react";
import { useProtection } from "../../hooks/use-protection";
import { useLogin } from "../../hooks/use-stores";
import { ExclusionAlert } from "../../widgets/protection-note";
import { Loading } from "../../ui/placeholder";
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
