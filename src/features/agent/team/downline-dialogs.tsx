import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/use-command";
import { useOwnMoney } from "../../../hooks/use-formats";
import { promoteDownline, transferToDownline } from "../../../protocol/calls/team";
import { MAX_REMARK_LENGTH } from "../../../protocol/calls/wallets";
import { Button } from "../../../ui/button";
import { ConfirmDialog } from "../../../ui/confirm-dialog";
import { TextField } from "../../../ui/form";
import { Modal } from "../../../ui/modal";
import { Outcome } from "../../../ui/outcome";
import { ErrorAlert } from "../../../widgets/query-view";
import { SendMoneyForm, WithPaymentPassword } from "../../../widgets/send-money-form";
import type { Downline } from "./member-name";

export interface DownlineDialogProps {
  readonly member: Downline;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

export function TransferDialog({ member, onClose }: DownlineDialogProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const command = useCommand(transferToDownline);
  const [remark, setRemark] = useState("");
  const { result } = command;
  // A result may be of an earlier transfer whose reply was lost, so it names its own recipient.
  const upline = result?.name ?? member.name;

  return (
    <Modal
      title={t("team.transfer")}
      description={result ? undefined : t("transfer.final", { upline })}
      onClose={onClose}
    >
      {result ? (
        <>
          <Outcome
            icon={CircleCheck}
            tone="gain"
            figure={money(result.amount)}
            title={t("transfer.sent")}
            text={t("transfer.arrived", { upline })}
          />
          <Button size="large" onClick={onClose}>
            {t("common.done")}
          </Button>
        </>
      ) : (
        <WithPaymentPassword>
          <SendMoneyForm
            action={t("transfer.submit", { upline })}
            command={command}
            onSend={(order) =>
              command.run({ ...order, downlineId: member.id, remark: remark.trim() || undefined })
            }
          >
            <TextField
              label={t("records.remark")}
              hint={t("transfer.remarkHint")}
              maxLength={MAX_REMARK_LENGTH}
              value={remark}
              onChange={setRemark}
            />
          </SendMoneyForm>
        </WithPaymentPassword>
      )}
    </Modal>
  );
}

export function PromoteDialog({ member, onChanged, onClose }: DownlineDialogProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(promoteDownline);

  async function promote(): Promise<void> {
    if (!(await run({ id: member.id }))) return;
    onChanged();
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
