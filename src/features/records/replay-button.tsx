import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import type { getReplay, inspectReplay } from "../../protocol/games/round-calls";
import { openWindow } from "../../ui/browser/open-window";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { ErrorAlert } from "../../widgets/query-view";

interface ReplayButtonProps {
  readonly call: typeof getReplay | typeof inspectReplay;
  readonly id: string;
}

/** Opens the provider's page of a round. Its address is asked for at the click, since it may not last. */
export function ReplayButton({ call, id }: ReplayButtonProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(call);
  const [isBlocked, setBlocked] = useState(false);

  function open(): void {
    const address = run({ id }).then((replay) => replay?.url ?? undefined);
    setBlocked(!openWindow(address, t("common.loading")));
  }

  return (
    <>
      <Button size="small" icon={History} busy={pending} onClick={open}>
        {t("records.replay")}
      </Button>
      {isBlocked && <Alert>{t("common.popupBlocked")}</Alert>}
      <ErrorAlert error={error} />
    </>
  );
}
