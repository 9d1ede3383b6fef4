import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "../hooks/navigation/use-history-entry";
import { measureSpeed } from "../transport/measure-speed";
import { lazyPage, PageBoundary } from "./loading/lazy-page";
import { PlainLayout } from "./layout/plain-layout";

const DownloadCodes = lazyPage(
  "download-panel",
  async () => (await import("../features/download/download-panel")).DownloadPanel,
);
const Mirrors = lazyPage(
  "mirrors",
  async () => (await import("../features/mirrors/mirrors-page")).MirrorsPage,
);
const DownloadPage = lazyPage(
  "download",
  async () => (await import("../features/download/download-page")).DownloadPage,
);

export function DownloadPanel(): ReactNode {
  return (
    <PageBoundary>
      <DownloadCodes />
    </PageBoundary>
  );
}

export function MirrorsPage(): ReactNode {
  return <Mirrors measure={measureSpeed} />;
}

export function DownloadScreen(): ReactNode {
  return (
    <PlainLayout>
      <DownloadPage />
    </PlainLayout>
  );
}

/** A page with the help centre over it. */
export function WithHelp({ children }: { readonly children: ReactNode }): ReactNode {
  const { search, hash } = useLocation();
  const { modals } = useHistoryEntry();
  if (modals.includes("help")) return children;
  const state: HistoryEntry = { modals: ["help", ...modals] };
  return <Navigate to={{ search, hash }} state={state} replace />;
}
