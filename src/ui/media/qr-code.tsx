import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Spinner } from "../controls/button";
import type { DrawnQr } from "./draw-qr";
import styles from "./qr-code.module.css";
import { type QrOptions, resolveQrOptions } from "./qr-options";

interface QrCodeProps extends Partial<QrOptions> {
  /** What a scanner reads. */
  readonly text: string;
  /** What a screen reader says instead. */
  readonly label: string;
  /** The address of a square picture for the middle. */
  readonly logo?: string;
}

/** A QR code, drawn in the page: its text goes to no server. The encoder loads on first use. */
export function QrCode({ text, label, logo, ...given }: QrCodeProps): ReactNode {
  const { t } = useTranslation();
  const options = resolveQrOptions(given);
  const look = JSON.stringify(options);
  const [drawn, setDrawn] = useState<DrawnQr | "failed">();

  useEffect(() => {
    let wanted = true;
    void import("./draw-qr")
      .then(({ drawQr }) => drawQr(text, JSON.parse(look) as QrOptions, logo))
      .catch(() => "failed" as const)
      .then((result) => {
        if (wanted) setDrawn(result);
      });
    return () => {
      wanted = false;
    };
  }, [text, look, logo]);

  return (
    <span className={styles.code} style={{ width: options.size }}>
      <span className={styles.square}>
        {drawn === undefined && <Spinner size={20} />}
        {typeof drawn === "object" && <img src={drawn.dataUrl} alt={label} />}
      </span>
      {(drawn === "failed" || drawn?.logoFailed) && (
        <span role="alert">{t("common.imageFailed")}</span>
      )}
    </span>
  );
}
