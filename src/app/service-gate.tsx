import { type ReactNode, useEffect } from "react";
import { useMatch } from "react-router-dom";
import { ClosedNotice } from "../features/service/closed-notice";
import { CustomerServiceProvider } from "../features/service/customer-service-provider";
import { useActions } from "../hooks/data/use-actions";
import { useStatus } from "../hooks/data/use-stores";
import { HostsProvider } from "./hosts-provider";
import { Later } from "./loading/later";
import { lazyPage } from "../widgets/screens/lazy-page";
import { PlainLayout } from "./layout/plain-layout";

const SupportPage = lazyPage(
  async () => (await import("../features/help/support-page")).SupportPage,
);

/** Not loaded lazily, since maintenance is when a release may have removed the page's files. */
function ClosedScreen(): ReactNode {
  const { refresh } = useActions();
  // Whatever was refused meanwhile is asked for again as soon as the portal opens.
  useEffect(() => refresh, [refresh]);
  return (
    <PlainLayout>
      <ClosedNotice />
    </PlainLayout>
  );
}

function WhileOpen({ children }: { readonly children: ReactNode }): ReactNode {
  const { maintenance, regionRestriction } = useStatus();
  if (useMatch("/support")) {
    return (
      <PlainLayout>
        <SupportPage />
      </PlainLayout>
    );
  }
  return maintenance || regionRestriction ? <ClosedScreen /> : children;
}

/**
 * Shows the portal while it is open to this reader, and otherwise why it is not. The address and
 * the login are kept, so the same page comes back. The support page is open either way.
 */
export function ServiceGate({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <HostsProvider>
      <CustomerServiceProvider
        dialog={(props) => <Later>{({ ServiceDialog }) => <ServiceDialog {...props} />}</Later>}
      >
        <WhileOpen>{children}</WhileOpen>
      </CustomerServiceProvider>
    </HostsProvider>
  );
}
