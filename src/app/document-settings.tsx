import { type ReactNode, useEffect } from "react";
import { useBrand } from "../hooks/site/use-brand";
import { useLanguage, useSavedLanguage } from "../hooks/formats/use-language";
import { useBadges } from "../hooks/data/use-stores";
import { apiOrigin } from "../transport/api-origin";
import { DocumentLook } from "../widgets/site/brand";
import { useServiceWorker } from "./use-service-worker";

/** Keeps the document's look, its language and the tab's title in step. */
export function DocumentSettings(): ReactNode {
  const { language } = useLanguage();
  const { brand } = useBrand();
  const { messages } = useBadges();
  useSavedLanguage(language);
  useServiceWorker();

  useEffect(() => {
    document.title = messages > 0 ? `(${messages}) ${brand}` : brand;
  }, [messages, brand]);

  return <DocumentLook language={language} origin={apiOrigin()} />;
}
