import { ArrowUpFromLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { getPayoutAccounts } from "../../protocol/cashier/payout-account-calls";
import { getWithdrawalDesk, requestWithdrawal } from "../../protocol/cashier/withdrawal-calls";
import { Block, Hint, Split, Stack } from "../../ui/layout/blocks";
import { NextStep } from "../../ui/form/form";
import { Empty } from "../../ui/layout/placeholder";
import { PayoutAccountForm } from "../../widgets/money/payout-account-form";
import { PayoutAccountList } from "../../widgets/money/payout-accounts";
import { ProtectionLink } from "../../widgets/account/protection-note";
import { QueryView } from "../../widgets/query-view";
import { SendMoneyForm, WithPaymentPassword } from "../../widgets/money/send-money-form";
import { WalletFigures } from "../../widgets/money/wallet-figures";
import { WhenVerified } from "./when-verified";
import { WithdrawalCard } from "./withdrawal-card";

/** A member with no payout account adds one here first. */
function WithdrawForm({ range }: { readonly range: { min: number; max: number } }): ReactNode {
  const { t } = useTranslation();
  const kept = useQuery(getPayoutAccounts, {});
  const command = useCommand(requestWithdrawal);
  const [chosen, onChoose] = useState<string>();
  const [isJustAdded, setJustAdded] = useState(false);

  function onAdded(): void {
    setJustAdded(true);
    kept.retry();
  }

  return (
    <QueryView query={kept}>
      {({ accounts, payeeName }) => {
        const id = (accounts.find((account) => account.id === chosen) ?? accounts.at(-1))?.id;
        if (id === undefined) {
          return (
            <Block title={t("payout.add")} hint={t("payout.accountWhy")}>
              <PayoutAccountForm ownName={payeeName} onAdded={onAdded} />
            </Block>
          );
        }
        return (
          <>
            <PayoutAccountList
              {...{ accounts, payeeName }}
              choice={{ id, onChoose }}
              onChanged={kept.retry}
            />
            <NextStep reached={isJustAdded}>
              <SendMoneyForm
                action={t("withdraw.submit")}
                range={range}
                error={command.error}
                onSend={(order) => command.submit({ ...order, payoutAccountId: id })}
              />
            </NextStep>
            <div role="status">
              <Hint>
                {t((command.result ?? command.earlier) ? "withdraw.requested" : "withdraw.final")}
              </Hint>
            </div>
          </>
        );
      }}
    </QueryView>
  );
}

export function WithdrawPage(): ReactNode {
  const { t } = useTranslation();
  const desk = useQuery(getWithdrawalDesk, {});

  return (
    <QueryView query={desk}>
      {({ recent, ...range }) => (
        <Split>
          <Stack>
            <WhenVerified step="withdrawal">
              <WithPaymentPassword>
                <WithdrawForm range={range} />
              </WithPaymentPassword>
            </WhenVerified>
            <ProtectionLink />
          </Stack>
          <Stack>
            <WalletFigures />
            <Block title={t("withdraw.recent")}>
              {recent.length === 0 && <Empty icon={ArrowUpFromLine} text={t("withdraw.none")} />}
              {recent.map((withdrawal) => (
                <WithdrawalCard key={withdrawal.id} withdrawal={withdrawal} />
              ))}
            </Block>
          </Stack>
        </Split>
      )}
    </QueryView>
  );
}
