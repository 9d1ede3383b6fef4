import { type ReactNode, useCallback, useState } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { CustomerServiceContext } from "../../hooks/site/use-customer-service";
import { useLanguage } from "../../hooks/formats/use-language";
import { useStatus } from "../../hooks/data/use-stores";
import { getDesks, launchChat } from "../../protocol/community/live-chat-calls";
import type { CsType } from "../../protocol/service/public-settings";
import type { Step } from "./reach-service";
import type { ServiceDialogProps } from "./service-dialog";
import { openServiceWindow } from "./service-window";

interface ProviderProps {
  readonly dialog: (props: ServiceDialogProps) => ReactNode;
  readonly children: ReactNode;
}

/** Opens customer service for every entry in the portal, and says why when it cannot. */
export function CustomerServiceProvider({ dialog, children }: ProviderProps): ReactNode {
  const { customerService } = useStatus().info;
  const { language } = useLanguage();
  const { submit: listDesks } = useCommand(getDesks);
  const { submit: launch } = useCommand(launchChat);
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
        .then(({ reachService }) =>
          reachService({ channel, language, code }, { listDesks, launch }),
        )
        .then(setStep, () => setStep({ problem: "errors.network" }));
    },
    [customerService, language, listDesks, launch],
  );

  return (
    <CustomerServiceContext value={open}>
      {children}
      {step &&
        dialog({
          step,
          onChoose: (code) => open("LIVECHAT", code),
          onClose: () => setStep(undefined),
        })}
    </CustomerServiceContext>
  );
}
