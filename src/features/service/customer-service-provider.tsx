import { MessageCircleMore } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { CustomerServiceContext } from "../../hooks/use-customer-service";
import { useLanguage } from "../../hooks/use-language";
import { useSend } from "../../hooks/use-send";
import { useStatus } from "../../hooks/use-stores";
import type { CsType } from "../../protocol/service-settings";
import { Stack } from "../../ui/blocks";
import { Button } from "../../ui/button";
import { Alert } from "../../ui/form";
import { Modal } from "../../ui/modal";
import type { Step } from "./reach-service";
import { openServiceWindow } from "./service-window";

/** Opens customer service for every entry in the portal, and says why when it cannot. */
export function CustomerServiceProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { customerService } = useStatus().info;
  const { language } = useLanguage();
  const send = useSend();
  const [step, setStep] = useState<Step>();

  const open = useCallback(
    (csType?: CsType, code?: string) => {
      const channel = customerService.find((entry) => entry.csType === (csType ?? entry.csType));
      if (!channel) {
        const problem = openServiceWindow(new URL("/support", window.location.origin));
        return setStep(problem && { problem });
      }
      setStep(undefined);
      import("./reach-service")
        .then(({ reachService }) => reachService({ channel, language, code }, send))
        .then(setStep, () => setStep({ problem: "errors.network" }));
    },
    [customerService, language, send],
  );

  return (
    <CustomerServiceContext value={open}>
      {children}
      {step && (
        <Modal title={t("service.title")} onClose={() => setStep(undefined)}>
          {"problem" in step ? (
            <Alert>{t(step.problem)}</Alert>
          ) : (
            <Stack>
              <p>{t("service.chooseDesk")}</p>
              {step.desks.map(({ code, name }) => (
                <Button
                  key={code}
                  size="large"
                  icon={MessageCircleMore}
                  onClick={() => open("LIVECHAT", code)}
                >
                  {name}
                </Button>
              ))}
            </Stack>
          )}
        </Modal>
      )}
    </CustomerServiceContext>
  );
}
