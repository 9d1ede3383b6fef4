import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import {
  accountNumber,
  addPayoutAccount,
  MAX_NUMBER_LENGTH,
  MAX_PAYEE_LENGTH,
  MAX_PROVIDER_LENGTH,
  type PayoutKind,
  payoutKind,
} from "../../protocol/cashier/payout-account-calls";
import { Chips } from "../../ui/controls/choices";
import { Field, FieldsForm } from "../form/fields-form";
import { SIX_DIGITS } from "../account/six-digits";

interface PayoutAccountFormProps {
  /** The member's own name, if they have given one. */
  readonly ownName: string | null;
  readonly onAdded: () => void;
}

export function PayoutAccountForm({ ownName, onAdded }: PayoutAccountFormProps): ReactNode {
  const { t } = useTranslation();
  const adding = useCommand(addPayoutAccount);
  const [kind, setKind] = useState<PayoutKind>("bank");

  return (
    <FieldsForm
      action={t("payout.save")}
      onSubmit={async ({ provider = "", number = "", payeeName = "", paymentPassword = "" }) => {
        await adding.submit({ kind, provider, number, payeeName, paymentPassword });
        onAdded();
      }}
    >
      <Chips
        label={t("records.type")}
        value={kind}
        choices={payoutKind.options.map((value) => ({ value, label: t(`payout.kinds.${value}`) }))}
        onChange={setKind}
      />
      <Field
        name="provider"
        label={t(`payout.providers.${kind}`)}
        maxLength={MAX_PROVIDER_LENGTH}
      />
      <Field
        name="number"
        label={t("payout.number")}
        inputMode={kind === "bank" ? "text" : "tel"}
        autoComplete="off"
        maxLength={MAX_NUMBER_LENGTH}
        check={(value) =>
          accountNumber.safeParse(value).success ? undefined : t("payout.badNumber")
        }
      />
      <Field
        name="payeeName"
        label={t("payout.holder")}
        hint={t(ownName === null ? "payout.holderFirst" : "payout.holderFixed")}
        defaultValue={ownName ?? ""}
        readOnly={ownName !== null}
        maxLength={MAX_PAYEE_LENGTH}
      />
      <Field secret name="paymentPassword" label={t("fields.paymentPassword")} {...SIX_DIGITS} />
    </FieldsForm>
  );
}
