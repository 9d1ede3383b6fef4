import "../ui/theme/base.css";
import { lazy, type ReactNode, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { CommandsContext } from "../hooks/data/runtime-context";
import { createI18n, languageToShow } from "../i18n/create-i18n";
import { localeOf } from "../protocol/language/languages";
import { SANDBOX_PAGES } from "../protocol/paths";
import { loadPreferences } from "../stores/preferences";
import { browserStorage } from "../transport/storage";
import { Loading } from "../ui/layout/placeholder";
import { survivesTranslation } from "../ui/browser/translated-page";
import { reloadWhenCodeIsMissing } from "../transport/stale-code";
import { commands } from "./commands";
import { GamePage, TrialPage } from "./game/game-page";
import { PaymentPage } from "./payment-page";

const VerifyPage = lazy(async () => ({
  default: (await import("./verify/verify-page")).VerifyPage,
}));

const storage = browserStorage("localStorage");
const i18n = await createI18n(languageToShow(loadPreferences(storage).language));

async function followPreferences(): Promise<void> {
  const { theme, language } = loadPreferences(storage);
  document.documentElement.dataset.theme = theme;
  await i18n.changeLanguage(localeOf(languageToShow(language)));
  document.documentElement.lang = i18n.language;
  document.title = i18n.t(`sandbox.${pageAt(window.location).name}.name`);
}

function pageAt({ pathname, hash }: Location): {
  name: "payment" | "game" | "verify";
  view: ReactNode;
} {
  const subject = hash.slice(1);
  // Reading the fragment as a query undoes its escapes, and never throws on a broken one.
  const unescaped = new URLSearchParams(`subject=${subject}`).get("subject") ?? "";
  switch (pathname) {
    case SANDBOX_PAGES.payment:
      return { name: "payment", view: <PaymentPage depositId={subject} /> };
    case SANDBOX_PAGES.trial:
      return { name: "game", view: <TrialPage gameCode={unescaped} /> };
    case SANDBOX_PAGES.verify:
      return { name: "verify", view: <VerifyPage roundJson={unescaped} /> };
    default:
      return { name: "game", view: <GamePage gameToken={subject} /> };
  }
}

await followPreferences();
// The portal around a framed game may change its theme or language while the game is open.
window.addEventListener("storage", () => void followPreferences());
window.addEventListener("hashchange", () => window.location.reload());

reloadWhenCodeIsMissing();
survivesTranslation(document.body);
createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <CommandsContext value={commands}>
        <Suspense fallback={<Loading />}>{pageAt(window.location).view}</Suspense>
      </CommandsContext>
    </I18nextProvider>
  </StrictMode>,
);
