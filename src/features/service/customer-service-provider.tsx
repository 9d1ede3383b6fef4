import { type ReactNode, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { CustomerServiceContext } from "../../hooks/use-customer-service";
import { useStatus } from "../../hooks/use-stores";
import type { CsType } from "../../protocol/service-settings";
import { Alert } from "../../ui/form";
import { Modal } from "../../ui/modal";

type Problem = "common.popupBlocked" | "common.invalidUrl" | "errors.network";

async function openChannel(path: string | undefined): Promise<Problem | undefined> {
  const { origin } = window.location;
  const url =
    path === undefined
      ? new URL("/support", origin)
      : (await import("./reveal-path")).revealPath(path, origin);
  if (!url) return "common.invalidUrl";

  // Another program takes this address, so a window would stay blank.
  if (url.protocol === "tg:") {
    window.location.assign(url);
    return undefined;
  }
  const opened = window.open(url, "_blank", "width=440,height=750");
  if (!opened) return "common.popupBlocked";
  opened.opener = null;
  return undefined;
}

/** Opens customer service for every entry in the portal, and says why when it cannot. */
export function CustomerServiceProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { customerService } = useStatus().info;
  const [problem, setProblem] = useState<Problem>();

  const open = useCallback(
    (csType?: CsType) => {
      const channel = customerService.find((entry) => entry.csType === (csType ?? entry.csType));
      openChannel(channel?.path).then(setProblem, () => setProblem("errors.network"));
    },
    [customerService],
  );

  return (
    <CustomerServiceContext value={open}>
      {children}
      {problem && (
        <Modal title={t("service.title")} onClose={() => setProblem(undefined)}>
          <Alert>{t(problem)}</Alert>
        </Modal>
      )}
    </CustomerServiceContext>
  );
}
