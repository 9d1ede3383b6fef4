import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { promoteDownline, transferToDownline } from "../../../protocol/agents/team-calls";
import { Button } from "../../../ui/controls/button";
import { ConfirmDialog } from "../../../ui/overlays/confirm-dialog";
import { Modal } from "../../../ui/overlays/modal";
import { ErrorAlert } from "../../../widgets/query-view";
import { TransferForm, TransferSent } from "../../../widgets/money/transfer-form";
import type { Downline } from "./member-name";

export interface DownlineDialogProps {
  readonly member: Downline;
  readonly onClose: () => void;
}

export function TransferDialog({ member, onClose }: DownlineDialogProps): ReactNode {
  const { t } = useTranslation();
  const command = useCommand(transferToDownline);
  const { result } = command;
  // A result may be of an earlier transfer whose reply was lost, so it names its own recipient.
  const to = result?.name ?? member.name;

  return (
    <Modal
      title={t("team.transfer")}
      description={result ? undefined : t("transfer.final", { upline: to })}
      onClose={onClose}
    >
      {result ? (
        <>
          <TransferSent to={to} amount={result.amount} />
          <Button size="large" onClick={onClose}>
            {t("common.done")}
          </Button>
        </>
      ) : (
        <TransferForm
          to={to}
          error={command.error}
          onSend={(order) => command.submit({ ...order, downlineId: member.id })}
        />
      )}
    </Modal>
  );
}

export function PromoteDialog({ member, onClose }: DownlineDialogProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(promoteDownline);

  async function promote(): Promise<void> {
    if (!(await run({ id: member.id }))) return;
    onClose();
  }
  return (
    <ConfirmDialog
      title={t("common.prompt")}
      action={t("team.promote")}
      busy={pending}
      onConfirm={() => void promote()}
      onCancel={onClose}
    >
      <p>{t("team.surePromote", { name: member.name })}</p>
      <ErrorAlert error={error} />
    </ConfirmDialog>
  );
}
