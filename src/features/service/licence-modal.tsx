import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { useStatus } from "../../hooks/data/use-stores";
import { Modal } from "../../ui/overlays/modal";
import { Empty, Failed } from "../../ui/layout/placeholder";
import styles from "./licence-modal.module.css";

function LicenceImage({ src }: { readonly src: string }): ReactNode {
  const { t } = useTranslation();
  const [failed, setFailed] = useState(false);
  if (failed) return <Failed text={t("common.imageFailed")} onRetry={() => setFailed(false)} />;
  return (
    <img
      className={styles.licence}
      src={src}
      alt={t("licence.title")}
      onError={() => setFailed(true)}
    />
  );
}

export function LicenceModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("licence");
  const { mode, info } = useStatus();
  const { licence } = info.resources;

  return (
    <Modal
      title={t("licence.title")}
      description={mode === "demo" ? t("licence.demo") : undefined}
      size="wide"
      onClose={close}
    >
      {licence ? (
        <LicenceImage src={licence} />
      ) : (
        <Empty icon={ScrollText} text={t("licence.none")} />
      )}
    </Modal>
  );
}
