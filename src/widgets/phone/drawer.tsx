import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { Modal } from "../../ui/overlays/modal";
import { dialogMarkOf } from "../back-closes-dialogs";

interface DrawerProps {
  /** Stand beside the title. */
  readonly tools: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A phone's menu, which closes once it has led somewhere. */
export function Drawer({ tools, onClose, children }: DrawerProps): ReactNode {
  const { t } = useTranslation();
  const location = useLocation();
  const [openedAt] = useState(location.key);
  const hasLed = location.key !== openedAt && !dialogMarkOf(location);
  useEffect(() => {
    if (hasLed) onClose();
  }, [hasLed, onClose]);

  return (
    <Modal size="drawer" title={t("nav.drawer")} tools={tools} onClose={onClose}>
      {children}
    </Modal>
  );
}
