import { type ReactNode, useRef, useState } from "react";
import { FormProvider, useController, useForm } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { errorText } from "../../i18n/error-text";
import { type CallError, type ErrorCode, toCallError } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Form, TextField, type TextFieldProps } from "../../ui/form/form";
import { SecretField } from "../../ui/form/secret-field";
import { ErrorAlert } from "../query-view";

/** The trimmed text of each field that is shown. An empty one is left out. */
export type Values = Partial<Record<string, string>>;

/** The fields that each refusal may be about. The first that the form has gets the message. */
const BLAME: Partial<Record<string, readonly string[]>> = {
  username_taken: ["username", "mobileNum"],
  mobile_taken: ["mobileNum"],
  invalid_mobile: ["mobileNum"],
  nickname_reserved: ["nickname"],
  email_taken: ["email"],
  invalid_code: ["verificationCode", "proofCode"],
  code_expired: ["verificationCode", "proofCode"],
  captcha_required: ["captcha"],
  wrong_captcha: ["captcha"],
  invalid_affiliate_code: ["affiliateCode"],
  unknown_recommender: ["recommenderId"],
  too_young: ["birthday"],
  same_password: ["newPassword"],
  wrong_password: ["oldPassword", "currentPassword", "password"],
  wrong_payment_password: ["paymentPassword", "currentPassword"],
} satisfies Partial<Record<ErrorCode, readonly string[]>>;

interface FieldsFormProps {
  /** What the submit button says. */
  readonly action: string;
  /** Runs once every field is valid, and never twice at once. A rejection is shown. */
  readonly onSubmit: (values: Values) => Promise<void>;
  readonly children: ReactNode;
}

/** A form whose fields check themselves. What was typed stays through any refusal. */
export function FieldsForm({ action, onSubmit, children }: FieldsFormProps): ReactNode {
  const { t } = useTranslation();
  const form = useForm<Values>({ shouldUnregister: true });
  const [error, setError] = useState<CallError>();
  const underWay = useRef(false);

  async function send(typed: Values): Promise<void> {
    const filled = Object.entries(typed).map(([name, value]) => [name, value?.trim()] as const);
    try {
      await onSubmit(Object.fromEntries(filled.filter(([, value]) => value)));
    } catch (thrown) {
      const refusal = toCallError(thrown);
      const field = BLAME[refusal.code]?.find((name) => name in typed);
      // Of two codes in one form, either may be the wrong one.
      const isUnsure = field === "verificationCode" && "proofCode" in typed;
      if (field && !isUnsure)
        form.setError(field, { message: errorText(t, refusal) }, { shouldFocus: true });
      else setError(refusal);
    }
  }

  function submit(): void {
    if (underWay.current) return;
    underWay.current = true;
    setError(undefined);
    void form
      .handleSubmit(send)()
      .finally(() => (underWay.current = false));
  }

  return (
    <FormProvider {...form}>
      <Form onSubmit={submit}>
        {children}
        <ErrorAlert error={error} />
        <Button type="submit" variant="primary" size="large" busy={form.formState.isSubmitting}>
          {action}
        </Button>
      </Form>
    </FormProvider>
  );
}

/** Gives the message for a trimmed value that is wrong, or nothing. */
export type Check = (value: string, others: Values) => string | undefined;

/** Binds a control to the form around it. With no `check`, it only must not be empty. */
export function useField(name: string, check?: Check, defaultValue = "") {
  const { t } = useTranslation();
  const required: Check = (value) => (value ? undefined : t("common.required"));
  const { field, fieldState } = useController<Values>({
    name,
    defaultValue,
    rules: { validate: (value, others) => (check ?? required)(value?.trim() ?? "", others) },
  });
  const { ref, onChange, value = "" } = field;
  return { ref, name, value, onChange, error: fieldState.error?.message };
}

export interface FieldProps extends Omit<TextFieldProps, "onChange" | "value" | "defaultValue"> {
  readonly name: string;
  readonly check?: Check;
  readonly defaultValue?: string;
  readonly secret?: boolean;
}

export function Field({ name, check, defaultValue, secret, ...look }: FieldProps): ReactNode {
  const Control = secret ? SecretField : TextField;
  return <Control {...look} {...useField(name, check, defaultValue)} />;
}
