// The least that uses each library of the portal's first screen, so that a build must hold it.
import axios from "axios";
import i18next from "i18next";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { initReactI18next, useTranslation } from "react-i18next";
import { BrowserRouter, Link, Route, Routes } from "react-router-dom";
import { merge, retry, scan, switchMap, throttleTime, timer, fromEvent } from "rxjs";
import { proxy, useSnapshot } from "valtio";

const Later = lazy(() => import("./later"));
const store = proxy({ polls: 0 });

merge(timer(0, 60_000), fromEvent(window, "online"))
  .pipe(
    switchMap(() => axios.get("/")),
    retry({ delay: 5_000 }),
    scan((polls) => polls + 1, 0),
    throttleTime(100),
  )
  .subscribe((polls) => (store.polls = polls));

function Home() {
  const { t } = useTranslation();
  return (
    <>
      <Link to="/">{t("Home")}</Link> {useSnapshot(store).polls}
      <Suspense>
        <Later />
      </Suspense>
    </>
  );
}

await i18next.use(initReactI18next).init({ lng: "en", resources: {} });
createRoot(document.getElementById("root")).render(
  <BrowserRouter>
    <Routes>
      <Route path="/" element={<Home />} />
    </Routes>
  </BrowserRouter>,
);
