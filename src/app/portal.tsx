import type { i18n as I18n } from "i18next";
import type { ReactNode } from "react";
import { I18nextProvider } from "react-i18next";
import { CategoriesContext } from "../hooks/games/use-categories";
import { useVendorList } from "../hooks/games/use-vendor-list";
import { RiverboatProvider } from "../library/react";
import type { RunningClient } from "../stores/runtime-api";
import { BackClosesDialogs } from "../widgets/back-closes-dialogs";
import { DocumentSettings } from "./document-settings";
import { DialogHost, ToastHost } from "./overlays/overlay-hosts";
import { PortalRoutes } from "./routes";
import { ServiceGate } from "./service-gate";

function CategoriesProvider({ children }: { readonly children: ReactNode }): ReactNode {
  return <CategoriesContext value={useVendorList()}>{children}</CategoriesContext>;
}

/** The whole client, given a started runtime. It must stand inside a router. */
export function Portal({
  runtime,
  i18n,
  children,
}: {
  readonly runtime: RunningClient;
  readonly i18n: I18n;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <RiverboatProvider client={runtime}>
      <I18nextProvider i18n={i18n}>
        <DocumentSettings />
        <BackClosesDialogs scope="sheet" onlyOnPhone>
          <ServiceGate>
            <CategoriesProvider>
              <PortalRoutes />
              <DialogHost />
              {children}
            </CategoriesProvider>
          </ServiceGate>
        </BackClosesDialogs>
        <ToastHost />
      </I18nextProvider>
    </RiverboatProvider>
  );
}
