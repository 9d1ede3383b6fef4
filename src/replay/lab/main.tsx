import "../../ui/theme/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { I18nextProvider } from "react-i18next";
import { createI18n, languageToShow } from "../../i18n/create-i18n";
import { readScenario } from "../core/read-scenario";
import { addReplayTexts } from "../views/replay-texts";
import { Lab } from "./lab";
import { LIBRARY } from "./library";

const FIRST_SCENARIO = "deposit";

const query = new URLSearchParams(window.location.search);
const language = languageToShow(query.get("lang"));
const i18n = addReplayTexts(await createI18n(language));

const named = (name: string | null) => LIBRARY.find((entry) => entry.name === name);
const { name = "", text = "" } = named(query.get("scenario")) ?? named(FIRST_SCENARIO) ?? {};

createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    <I18nextProvider i18n={i18n}>
      <Lab first={{ name, scenario: readScenario(text) }} language={language} />
    </I18nextProvider>
  </StrictMode>,
);
