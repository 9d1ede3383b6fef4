import { Landmark, Plus, Smartphone, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResponseOf } from "../../protocol/call";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import {
  getPayoutAccounts,
  MAX_PAYOUT_ACCOUNTS,
  type PayoutAccount,
  removePayoutAccount,
} from "../../protocol/cashier/payout-account-calls";
import { Hint } from "../../ui/layout/blocks";
import { Button, IconButton } from "../../ui/controls/button";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { Modal } from "../../ui/overlays/modal";
import { PayoutAccountForm } from "./payout-account-form";
import ticks from "../../ui/form/tick.module.css";
import styles from "./payout-accounts.module.css";
import { ErrorAlert, QueryView } from "../query-view";
import { WithPaymentPassword } from "./send-money-form";

const ICONS = { bank: Landmark, ewallet: Smartphone };

export const nameOfAccount = ({ provider, number }: PayoutAccount): string =>
  `${provider} ${number}`;

function RemoveButton(props: { account: PayoutAccount; onRemoved: () => void }): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(removePayoutAccount);
  const [isAsking, setAsking] = useState(false);
  const label = t("payout.removeNamed", { account: nameOfAccount(props.account) });

  async function remove(): Promise<void> {
    if (await run({ id: props.account.id })) props.onRemoved();
  }
  return (
    <>
      <IconButton size="small" icon={Trash2} label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={label}
          action={t("payout.remove")}
          busy={pending}
          onConfirm={() => void remove()}
          onCancel={() => setAsking(false)}
        >
          <Hint>{t("payout.removeNote")}</Hint>
          <ErrorAlert error={error} />
        </ConfirmDialog>
      )}
    </>
  );
}

interface PayoutAccountListProps extends ResponseOf<typeof getPayoutAccounts> {
  readonly onChanged: () => void;
  /** Makes the list a choice of one account. */
  readonly choice?: { readonly id: string; readonly onChoose: (id: string) => void };
}

/** A member's payout accounts, with the ways to add and remove one. */
export function PayoutAccountList(props: PayoutAccountListProps): ReactNode {
  const { accounts, payeeName, onChanged, choice } = props;
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  const Face = choice ? "label" : "div";

  return (
    <div role="group" aria-label={t("payout.title")} className={styles.accounts}>
      {accounts.length === 0 && <Hint>{t("payout.none")}</Hint>}
      {accounts.map((account) => {
        const Icon = ICONS[account.kind];
        return (
          <div key={account.id} className={styles.account}>
            <Face className={styles.face}>
              {choice && (
                <input
                  type="radio"
                  className={ticks.tick}
                  name="payoutAccount"
                  checked={account.id === choice.id}
                  onChange={() => choice.onChoose(account.id)}
                />
              )}
              <Icon size={20} />
              <span>
                <strong>{nameOfAccount(account)}</strong>
                {account.payeeName}
              </span>
            </Face>
            <RemoveButton account={account} onRemoved={onChanged} />
          </div>
        );
      })}
      {accounts.length < MAX_PAYOUT_ACCOUNTS && (
        <Button size="small" icon={Plus} className={styles.add} onClick={() => setAdding(true)}>
          {t("payout.add")}
        </Button>
      )}
      {isAdding && (
        <Modal title={t("payout.add")} onClose={() => setAdding(false)}>
          <WithPaymentPassword>
            <PayoutAccountForm
              ownName={payeeName}
              onAdded={() => {
                setAdding(false);
                onChanged();
              }}
            />
          </WithPaymentPassword>
        </Modal>
      )}
    </div>
  );
}

/** The list on its own, as the security centre shows it. */
export function PayoutAccounts(): ReactNode {
  const query = useQuery(getPayoutAccounts, {});
  return (
    <QueryView query={query}>
      {(kept) => <PayoutAccountList {...kept} onChanged={query.retry} />}
    </QueryView>
  );
}
