import { type ReactNode, useEffect } from "react";
import { Route, Routes } from "react-router-dom";
import { fromEvent, merge, throttleTime } from "rxjs";
import { useCommand } from "../hooks/data/use-command";
import { isLoaded, usePreferences, useStatus } from "../hooks/data/use-stores";
import { languageToShow } from "../i18n/create-i18n";
import { noteOperatorActivity } from "../protocol/office/operator-calls";
import { Loading } from "../ui/layout/placeholder";
import { DocumentLook } from "../widgets/site/brand";
import { LockDialog, LoginPage, SetupPage } from "./entry";
import { useOperatorLogin } from "./operator-login";
import { ChangesProvider } from "./parts/changes";
import { Shell } from "./shell";
import { BackClosesDialogs } from "../widgets/back-closes-dialogs";

const ACTIVITY_EVERY_MS = 30_000;

/** Its forms read amounts and times by the status, so they wait for it. */
function Desk(): ReactNode {
  const { run } = useCommand(noteOperatorActivity);
  useEffect(() => {
    const inputs = ["pointerup", "keyup", "wheel"].map((name) => fromEvent(document, name));
    const subscription = merge(...inputs)
      .pipe(throttleTime(ACTIVITY_EVERY_MS))
      .subscribe(() => void run({}));
    return () => subscription.unsubscribe();
  }, [run]);

  return isLoaded(useStatus()) ? <Shell /> : <Loading />;
}

/** The whole back office. A login that ends keeps the address, and so comes back to its page. */
export function Office(): ReactNode {
  const { token, isLocked } = useOperatorLogin();
  const desk = (
    <>
      <Desk key={token} />
      {isLocked && <LockDialog />}
    </>
  );
  return (
    <ChangesProvider>
      <DocumentLook language={languageToShow(usePreferences().language)} />
      <BackClosesDialogs scope="sheet" onlyOnPhone>
        <Routes>
          <Route path="/setup/:setupToken" element={<SetupPage />} />
          <Route path="*" element={token === undefined ? <LoginPage /> : desk} />
        </Routes>
      </BackClosesDialogs>
    </ChangesProvider>
  );
}
