import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { type ContractDetail, PROCESS_CALLS } from "../../../protocol/agents/contract-calls";
import { uncoveredSchema, withdrawOffer } from "../../../protocol/agents/contract-calls";
import { hasCode } from "../../../protocol/errors";
import { Toolbar } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { ConfirmDialog } from "../../../ui/overlays/confirm-dialog";
import { ErrorAlert } from "../../../widgets/query-view";

interface About {
  readonly contract: ContractDetail;
}

/** Accepts or rejects. Terms that would end downlines' contracts are confirmed by name first. */
export function Answer({
  contract,
  children,
}: About & { readonly children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const accepting = useCommand(PROCESS_CALLS[contract.kind]);
  const rejecting = useCommand(PROCESS_CALLS[contract.kind]);
  const contractId = contract.id;
  const accept = (terminateDownlines: boolean): void =>
    void accepting.run({ contractId, action: "accept", terminateDownlines });

  const uncovered =
    hasCode(accepting.error, "downlines_not_covered") &&
    uncoveredSchema.safeParse(accepting.error?.detail).data?.downlines;
  const buttons = (
    <>
      <Button
        busy={rejecting.pending}
        onClick={() => void rejecting.run({ contractId, action: "reject" })}
      >
        {t("contracts.reject")}
      </Button>
      <Button variant="primary" busy={accepting.pending} onClick={() => accept(false)}>
        {t("contracts.accept")}
      </Button>
    </>
  );
  return (
    <>
      {!uncovered && <ErrorAlert error={accepting.error ?? rejecting.error} />}
      <Toolbar end={buttons}>{children}</Toolbar>
      {uncovered && (
        <ConfirmDialog
          title={t("contracts.lower.title")}
          action={t("contracts.lower.action")}
          onConfirm={() => accept(true)}
          onCancel={accepting.reset}
        >
          <p>{t("contracts.lower.text")}</p>
          <strong>{uncovered.map(({ name }) => name).join(", ")}</strong>
        </ConfirmDialog>
      )}
    </>
  );
}

export function Terminate({ contract }: About): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(PROCESS_CALLS[contract.kind]);
  const [isAsking, setAsking] = useState(false);

  async function terminate(): Promise<void> {
    if (await run({ contractId: contract.id, action: "terminate" })) setAsking(false);
  }
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t("contracts.terminate")}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`contracts.kinds.${contract.kind}`)}
          action={t("contracts.terminate")}
          busy={pending}
          onConfirm={() => void terminate()}
          onCancel={() => setAsking(false)}
        >
          <p>{t("contracts.sureTerminate", { name: contract.downline.name })}</p>
          <ErrorAlert error={error} />
        </ConfirmDialog>
      )}
    </>
  );
}

export function Withdraw({ contract: { id } }: About): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(withdrawOffer);
  return (
    <>
      <ErrorAlert error={error} />
      <Button size="small" busy={pending} onClick={() => void run({ id })}>
        {t("contracts.withdraw")}
      </Button>
    </>
  );
}
