import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useLogin } from "../../hooks/data/use-stores";
import { changePassword } from "../../protocol/accounts/password-calls";
import { MAX_PASSWORD_LENGTH } from "../../protocol/fields";
import { Field, type FieldProps, FieldsForm } from "../form/fields-form";
import { FreshProofFields, freshProofIn } from "./fresh-proof";
import { NewPassword } from "./rule-field";

/** The login password that a member has now. */
export function CurrentPassword(props: Partial<FieldProps>): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      secret
      name="password"
      label={t("fields.password")}
      autoComplete="current-password"
      maxLength={MAX_PASSWORD_LENGTH}
      {...props}
    />
  );
}

export function ChangePasswordForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  const changing = useCommand(changePassword);
  const { member } = useLogin();

  return (
    <FieldsForm
      action={t("password.save")}
      onSubmit={async ({ oldPassword, newPassword = "", ...values }) => {
        await changing.submit({
          ...freshProofIn(values),
          oldPassword,
          newPassword,
          confirmNewPassword: newPassword,
        });
        onDone();
      }}
    >
      {member?.owes !== "password" &&
        (member?.hasPassword ? (
          <CurrentPassword required name="oldPassword" label={t("fields.oldPassword")} />
        ) : (
          <FreshProofFields />
        ))}
      <NewPassword />
    </FieldsForm>
  );
}
