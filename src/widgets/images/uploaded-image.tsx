import { ImageOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { getUpload, type inspectUpload } from "../../protocol/content/upload-calls";
import type { inspectDocument } from "../../protocol/protection/identity-calls";
import { IconButton, Spinner } from "../../ui/controls/button";
import { toDataUrl } from "../../ui/browser/data-url";
import { Modal } from "../../ui/overlays/modal";
import styles from "./images.module.css";

/** A thumbnail of one of the member's uploads, which opens it large. */
export function UploadedImage({
  id,
  label,
  call = getUpload,
}: {
  readonly id: string;
  readonly label: string;
  readonly call?: typeof getUpload | typeof inspectUpload | typeof inspectDocument;
}): ReactNode {
  const { t } = useTranslation();
  const { data, error, retry } = useQuery(call, { id });
  const [src, setSrc] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (data) void toDataUrl(data).then(setSrc);
  }, [data]);

  if (src === undefined)
    return error ? (
      <IconButton icon={ImageOff} label={t("common.imageFailed")} onClick={retry} />
    ) : (
      <Spinner />
    );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <img src={src} alt={label} className={styles.thumbnail} />
      </button>
      {isOpen && (
        <Modal size="wide" title={label} onClose={() => setOpen(false)}>
          <img src={src} alt={label} className={styles.whole} />
        </Modal>
      )}
    </>
  );
}
