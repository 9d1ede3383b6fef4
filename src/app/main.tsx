import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { createI18n, languageToShow, TRANSLATED } from "../i18n/create-i18n";
import { redeemTicket } from "../protocol/calls/system";
import { findLanguage } from "../protocol/languages";
import { createRuntime } from "../runtime";
import { takeFromAddress } from "../transport/address";
import { browserPorts } from "../transport/browser-ports";
import { Portal } from "./portal";

const runtime = createRuntime(browserPorts(() => languageToShow(preferences.language)));
const preferences = runtime.stores.preferences.state;

const token = takeFromAddress("token");
if (token) runtime.signIn(token);
runtime.start();

const ticket = takeFromAddress("ticket");
if (ticket) {
  // A ticket that is used or too old leaves the page as it would have been without one.
  await runtime
    .command(redeemTicket, { ticket })
    .forEach((login) => runtime.signIn(login.token))
    .catch(() => undefined);
}

const language = findLanguage(takeFromAddress("lang"), TRANSLATED);
if (language) runtime.setPreferences({ language });

const i18n = await createI18n(languageToShow(preferences.language));
createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <BrowserRouter>
      <Portal runtime={runtime} i18n={i18n} />
    </BrowserRouter>
  </StrictMode>,
);
