import "../ui/theme/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router-dom";
import { BRAND_KEY } from "../hooks/site/use-brand";
import { createFirstI18n, languageToShow, TRANSLATED } from "../i18n/create-i18n";
import { createClient } from "../library/client";
import { findLanguage } from "../protocol/language/languages";
import type { Preferences } from "../stores/preferences";
import { takeFromAddress } from "../transport/address";
import { apiOrigin } from "../transport/api-origin";
import { browserPorts } from "../transport/browser-ports";
import { installServiceWorker } from "../transport/service-worker";
import { reloadWhenCodeIsMissing } from "../transport/stale-code";
import { survivesTranslation } from "../ui/browser/translated-page";
import { fetchLaterParts } from "./loading/later";
import { Portal } from "./portal";
import { borrowLogin, shareLogin } from "./shared-login";

const RECORDING = "recording";

reloadWhenCodeIsMissing();
if (import.meta.env.PROD) installServiceWorker(new URL(import.meta.url).pathname);
survivesTranslation(document.body);

// The client makes its first calls before it is handed over.
let preferences: Pick<Preferences, "language"> = { language: null };
const ports = browserPorts(() => languageToShow(preferences.language));
const servedBrand = document.querySelector<HTMLMetaElement>("meta[name=brand]")?.content;
if (servedBrand) ports.deviceStorage.set(BRAND_KEY, servedBrand);
if (takeFromAddress("record") === "1") ports.tabStorage.set(RECORDING, "on");
// The portal still opens if the recorder's code cannot be fetched.
const recorder = ports.tabStorage.get(RECORDING)
  ? await import("../replay/recorder/start-recorder").then(
      ({ startRecorder }) => startRecorder(ports, () => ports.tabStorage.remove(RECORDING)),
      (error: unknown) => {
        ports.report("The recorder could not be loaded", error);
        return undefined;
      },
    )
  : undefined;

const ticket = takeFromAddress("ticket");
const token = takeFromAddress("token") ?? (ticket ? undefined : await borrowLogin(ports));
const runtime = shareLogin(
  createClient({ url: apiOrigin(), token, ports: recorder?.ports ?? ports }),
);
preferences = runtime.stores.preferences.state;

// A member needs these at once, and a visitor probably will once they stir.
const prefetch = (): void => void fetchLaterParts().catch(() => undefined);
if (runtime.stores.login.state.status !== "visitor") prefetch();
for (const type of ["pointermove", "pointerdown", "keydown"])
  document.addEventListener(type, prefetch, { once: true });

// A ticket that is used or too old leaves the page as it would have been without one.
const secondStep =
  ticket &&
  (await import("./ticket-login")
    .then(({ logInByTicket }) => logInByTicket(runtime, ticket))
    .catch(() => null));

const language = findLanguage(takeFromAddress("lang"), TRANSLATED);
if (language) runtime.setPreferences({ language });

const i18n = await createFirstI18n(languageToShow(preferences.language));
recorder?.show(runtime, i18n);
createRoot(document.getElementById("root") ?? document.body).render(
  <StrictMode>
    {/* Stores update at once. A location that lagged behind them would show a modal that has closed. */}
    <BrowserRouter useTransitions={false}>
      <Portal runtime={runtime} i18n={i18n}>
        {secondStep}
      </Portal>
    </BrowserRouter>
  </StrictMode>,
);
