import "../../ui/theme/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { createI18n, languageToShow } from "../../i18n/create-i18n";
import { addReplayTexts } from "../views/replay-texts";
import { readAddress } from "./address";
import { Lab, type Opening } from "./lab";
import { exampleNamed } from "./library";
import { wordingOf } from "./use-spelling";

const FIRST_SCENARIO = "deposit";

const language = languageToShow(new URLSearchParams(window.location.search).get("lang"));
const i18n = addReplayTexts(await createI18n(language));

const opening = await readAddress().then<Opening, Opening>(
  ({ namedScenario, atMs }) =>
    namedScenario ? { namedScenario, atMs } : { namedScenario: exampleNamed(FIRST_SCENARIO) },
  (error: unknown) => ({
    namedScenario: exampleNamed(FIRST_SCENARIO),
    refusal: { cause: wordingOf(error) },
  }),
);
// A link that differs only in its fragment does not load the page again by itself.
window.addEventListener("hashchange", () => window.location.reload());

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <Lab opening={opening} language={language} />
    </I18nextProvider>
  </StrictMode>,
);
