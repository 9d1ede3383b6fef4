import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { createI18n, languageToShow } from "../i18n/create-i18n";
import { SANDBOX_PAGES } from "../protocol/paths";
import { loadPreferences } from "../stores/preferences";
import { browserStorage } from "../transport/storage";
import { DicePage } from "./dice-page";
import { PaymentPage } from "./payment-page";

const { theme, language } = loadPreferences(browserStorage("localStorage"));
const i18n = await createI18n(languageToShow(language));
document.documentElement.dataset.theme = theme;
document.documentElement.lang = i18n.language;

const subject = window.location.hash.slice(1);
const isPayment = window.location.pathname === SANDBOX_PAGES.payment;
document.title = i18n.t(isPayment ? "sandbox.payment.name" : "sandbox.dice.name");
window.addEventListener("hashchange", () => window.location.reload());

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      {isPayment ? <PaymentPage depositId={subject} /> : <DicePage gameToken={subject} />}
    </I18nextProvider>
  </StrictMode>,
);
