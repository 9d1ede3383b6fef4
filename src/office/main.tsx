import "../ui/theme/base.css";
import "./office.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { HashRouter } from "react-router-dom";
import { distinctUntilChanged, skip } from "rxjs";
import { RuntimeContext } from "../hooks/data/runtime-context";
import { addNamespace, createI18n, languageToShow } from "../i18n/create-i18n";
import { createRuntime } from "../runtime";
import { browserPorts } from "../transport/browser-ports";
import { survivesTranslation } from "../ui/browser/translated-page";
import { reloadWhenCodeIsMissing } from "../transport/stale-code";
import { Office } from "./office";
import { asOperator, LoginContext } from "./operator-login";

const texts = import.meta.glob("../../locales/office/*.json", { eager: true, import: "default" });

const { ports, login } = asOperator(browserPorts(() => languageToShow(preferences.language)));
const runtime = createRuntime(ports);
const preferences = runtime.stores.preferences.state;
runtime.start();
// Each operator's login has a socket of its own, and sees no answer that another was given.
login.token$.pipe(distinctUntilChanged(), skip(1)).subscribe(() => runtime.signOut());

const i18n = addNamespace(await createI18n(languageToShow(preferences.language)), "office", texts);
reloadWhenCodeIsMissing();
survivesTranslation(document.body);
createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <RuntimeContext value={runtime}>
      <LoginContext value={login}>
        <I18nextProvider i18n={i18n}>
          {/* Its pages are fragments of one address, so any static server can serve them. */}
          <HashRouter useTransitions={false}>
            <Office />
          </HashRouter>
        </I18nextProvider>
      </LoginContext>
    </RuntimeContext>
  </StrictMode>,
);
