import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useSecondsLeft } from "../../hooks/account/use-seconds-left";
import { useStatus } from "../../hooks/data/use-stores";
import { getOwnCode } from "../../protocol/accounts/code-calls";
import { type CallError, toCallError } from "../../protocol/errors";
import { MAX_FIELD_LENGTH } from "../../protocol/accounts/register-fields";
import { Button } from "../../ui/controls/button";
import styles from "./account-fields.module.css";
import { Field, type FieldProps, type Values } from "../form/fields-form";
import { WarningDialog } from "./warning-dialog";

const THROTTLE_MS = 1_000;

function OwnCode(): ReactNode {
  const { t } = useTranslation();
  const { data, loading } = useQuery(getOwnCode, {});
  if (!data || loading) return null;
  return (
    <p role="status" className={styles.outbox}>
      <FlaskConical size={16} />
      {data.code === null ? t("codes.outboxEmpty") : t("codes.outbox")}
      <strong data-testid="demo-code">{data.code}</strong>
    </p>
  );
}

/** A demo sends nothing, so it shows the code that this browser has just asked for. */
export function DemoCode(): ReactNode {
  return useStatus().mode === "demo" && <OwnCode />;
}

/** A code that needs no sending, such as an authenticator's. */
export function PlainCodeField(props: Partial<FieldProps>): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      name="verificationCode"
      label={t("fields.verificationCode")}
      inputMode="numeric"
      autoComplete="one-time-code"
      maxLength={MAX_FIELD_LENGTH}
      check={(value) => (value ? undefined : t("errors.invalid_code"))}
      {...props}
    />
  );
}

interface CodeFieldProps {
  readonly name?: string;
  /** The fields that say where the code goes. They are checked first, and a change frees the button. */
  readonly needs?: readonly string[];
  readonly required?: boolean;
  readonly send: (values: Values) => Promise<{ expiredMinutes: number; byOthers?: true }>;
}

/** A verification code, with the button that sends it and then counts down its life. */
export function CodeField({
  name = "verificationCode",
  needs = [],
  required,
  send,
}: CodeFieldProps): ReactNode {
  const { t } = useTranslation();
  const form = useFormContext<Values>();
  const target = useWatch<Values>({ name: [...needs] as [] }).join();
  const [sent, setSent] = useState<{ target: string; untilMs: number; byOthers?: true }>();
  const [asking, setAsking] = useState(false);
  const [error, setError] = useState<CallError>();
  const current = sent?.target === target ? sent : undefined;
  const seconds = useSecondsLeft(current?.untilMs ?? 0);

  async function ask(): Promise<void> {
    if (!(await form.trigger([...needs], { shouldFocus: true }))) return;
    setAsking(true);
    const pause = new Promise((done) => setTimeout(done, THROTTLE_MS));
    try {
      const { expiredMinutes, byOthers } = await send(form.getValues());
      setSent({ target, untilMs: Date.now() + expiredMinutes * 60_000, byOthers });
      form.setFocus(name);
    } catch (thrown) {
      setError(toCallError(thrown));
    }
    await pause;
    setAsking(false);
  }

  const button = (
    <Button
      size="small"
      busy={asking && seconds === 0}
      disabled={seconds > 0}
      onClick={() => void ask()}
    >
      {seconds > 0 ? t("codes.wait", { seconds }) : t(current ? "codes.resend" : "codes.send")}
    </Button>
  );

  return (
    <div className={styles.stack}>
      <PlainCodeField name={name} required={required} suffix={button} />
      {current && !current.byOthers && <DemoCode key={current.untilMs} />}
      {error && <WarningDialog error={error} onClose={() => setError(undefined)} />}
    </div>
  );
}
