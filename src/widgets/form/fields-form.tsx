import { dequal } from "dequal";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { type FieldValues, FormProvider, get, useFormContext } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { errorText } from "../../i18n/error-text";
import { type CallError, toCallError } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Form, TextField, type TextFieldProps } from "../../ui/form/form";
import { SecretField } from "../../ui/form/secret-field";
import { refusedField } from "./refused-field";
import { type Problem, Problems, useDraft, useDrafts, useProblems } from "./drafts";

/** The trimmed text of each field that is shown. An empty one is left out. */
export type Values = Partial<Record<string, string>>;

interface FieldsFormProps {
  /** What the submit button says. With none, the children hold `FormAlert` and `SubmitButton`. */
  readonly action?: string;
  /** Runs once nothing is wrong, and never twice at once. A rejection is shown. */
  readonly onSubmit: (values: Values, clear: () => void) => Promise<void> | void;
  readonly drafts?: ReturnType<typeof useDrafts<FieldValues>>;
  /** What the owner of `drafts` finds wrong. It shows once the form has been tried. */
  readonly problems?: readonly Problem[];
  /** Words and places a refusal, where the usual way will not do. */
  readonly explain?: (refusal: CallError) => Problem;
  readonly children: ReactNode;
}

/** Every form of the portal and the back office. What was typed stays through any refusal. */
export function FieldsForm(props: FieldsFormProps): ReactNode {
  const { action, onSubmit, drafts, problems = [], explain, children } = props;
  const { t } = useTranslation();
  const own = useDrafts();
  const { form, tried, setTried } = drafts ?? own;
  const [refused, setRefused] = useState<Problem & { sent: FieldValues }>();
  const underWay = useRef(false);

  async function send(sent: FieldValues): Promise<void> {
    if (problems.length > 0) return;
    const filled = Object.entries(sent).flatMap(([name, text]) =>
      typeof text === "string" && text.trim() ? [[name, text.trim()] as const] : [],
    );
    try {
      await onSubmit(Object.fromEntries(filled), () => form.reset({}));
    } catch (thrown) {
      const error = toCallError(thrown);
      const problem = explain?.(error) ?? {
        name: refusedField(error.code, sent),
        message: errorText(t, error),
      };
      setRefused({ ...problem, sent });
      form.setFocus(problem.name);
    }
  }

  function submit(): void {
    if (underWay.current) return;
    underWay.current = true;
    setTried(problems.length > 0);
    setRefused(undefined);
    void form
      .handleSubmit(send)()
      .finally(() => (underWay.current = false));
  }

  // A refusal at a field stands for as long as that holds what was sent.
  const stands = refused && dequal(form.getValues(refused.name), get(refused.sent, refused.name));
  return (
    <FormProvider {...form}>
      <Problems value={[...(tried ? problems : []), ...(stands ? [refused] : [])]}>
        <Form onSubmit={submit}>
          {children}
          {action && <FormAlert />}
          {action && <SubmitButton size="large">{action}</SubmitButton>}
        </Form>
      </Problems>
    </FormProvider>
  );
}

export function FormAlert(): ReactNode {
  const { error } = useProblems();
  return error && <Alert>{error}</Alert>;
}

export function SubmitButton({ busy, ...look }: ComponentProps<typeof Button>): ReactNode {
  const { isSubmitting } = useFormContext().formState;
  return <Button type="submit" variant="primary" busy={isSubmitting || busy} {...look} />;
}

/** Gives the message for a trimmed value that is wrong, or nothing. */
export type Check = (value: string, others: Values) => string | undefined;

/** The check of a field that may be left empty. */
export const anything: Check = () => undefined;

/** `useDraft`, for text. With no `check`, it only must not be empty. */
export function useField(name: string, check?: Check, defaultValue = "") {
  const { t } = useTranslation();
  const required: Check = (value) => (value ? undefined : t("common.required"));
  return useDraft(name, defaultValue, (value, others) => (check ?? required)(value.trim(), others));
}

export interface FieldProps extends Omit<TextFieldProps, "onChange" | "value" | "defaultValue"> {
  readonly name: string;
  readonly check?: Check;
  readonly defaultValue?: string;
  readonly secret?: boolean;
}

export function Field({ name, check, defaultValue, secret, ...look }: FieldProps): ReactNode {
  const Control = secret ? SecretField : TextField;
  const field = useField(name, check, defaultValue);
  return <Control {...look} {...field} error={field.error ?? look.error} />;
}
