import type { ReactNode } from "react";
import { Route, Routes } from "react-router-dom";
import { isLoaded, usePreferences, useStatus } from "../hooks/data/use-stores";
import { languageToShow } from "../i18n/create-i18n";
import { Loading } from "../ui/layout/placeholder";
import { DocumentLook } from "../widgets/site/brand";
import { LoginPage, SetupPage } from "./entry";
import { useOperatorLogin } from "./operator-login";
import { ChangesProvider } from "./parts/changes";
import { Shell } from "./shell";
import { BackClosesDialogs } from "../widgets/back-closes-dialogs";

/** Its forms read amounts and times by the status, so they wait for it. */
function Desk(): ReactNode {
  return isLoaded(useStatus()) ? <Shell /> : <Loading />;
}

/** The whole back office. A login that ends keeps the address, and so comes back to its page. */
export function Office(): ReactNode {
  const { token } = useOperatorLogin();
  return (
    <ChangesProvider>
      <DocumentLook language={languageToShow(usePreferences().language)} />
      <BackClosesDialogs scope="sheet" onlyOnPhone>
        <Routes>
          <Route path="/setup/:setupToken" element={<SetupPage />} />
          <Route path="*" element={token === undefined ? <LoginPage /> : <Desk key={token} />} />
        </Routes>
      </BackClosesDialogs>
    </ChangesProvider>
  );
}
