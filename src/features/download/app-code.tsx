import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../../hooks/formats/use-language";
import { useStatus } from "../../hooks/data/use-stores";
import { QrCode } from "../../ui/media/qr-code";

export type Platform = "ios" | "android";

interface AppCodeProps {
  readonly platform: Platform;
  readonly size?: number;
  readonly margin?: number;
}

/** Leads a phone to the app, or else to the install steps. Anyone may scan it, so it has no ticket. */
export function AppCode({ platform, ...look }: AppCodeProps): ReactNode {
  const { t } = useTranslation();
  const { resources, mainDomain } = useStatus().info;
  const { language } = useLanguage();
  const origin = mainDomain ?? window.location.origin;
  const url = new URL(resources[platform] ?? `/download#${platform}`, origin);
  if (url.origin === origin) url.searchParams.set("lang", language);

  return (
    <QrCode text={url.href} label={t(`download.${platform}.code`)} logo="/icon-192.png" {...look} />
  );
}
