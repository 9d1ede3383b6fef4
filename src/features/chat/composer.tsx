import { SendHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useDateTime } from "../../hooks/formats/use-formats";
import { useLink } from "../../hooks/data/use-stores";
import { errorText } from "../../i18n/error-text";
import { MAX_LINE_UNITS, type Mute, sendLine } from "../../protocol/community/chat-calls";
import { MAX_LINE_LENGTH } from "../../protocol/community/chat";
import { hasCode } from "../../protocol/errors";
import { lengthOf } from "../../protocol/accounts/patterns";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Form, TextField } from "../../ui/form/form";

function MuteAlert({ until, reason }: Mute): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  return (
    <Alert>
      {until
        ? t("chat.mutedUntil", { until: dateTime(until), reason })
        : t("chat.muted", { reason })}
    </Alert>
  );
}

interface ComposerProps {
  readonly mute: Mute | null | undefined;
  /** A muted member has tried to speak, which shows whether the mute has run out. */
  readonly onTried: () => void;
}

/** What was typed stays through any refusal, and so does what is typed while a line is on its way. */
export function Composer({ mute, onTried }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const { run, reset, pending, error } = useCommand(sendLine);
  const { refresh } = useActions();
  const isLive = useLink().status === "live";
  const [text, setText] = useState("");
  const length = lengthOf(text.trim());
  const refused = error && !hasCode(error, "chat_muted") ? errorText(t, error) : undefined;

  async function send(): Promise<void> {
    if (length === 0 || length > MAX_LINE_LENGTH) return;
    const sent = await run({ text });
    if (mute) onTried();
    if (!sent) return;
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    if (!isLive) refresh();
  }

  return (
    <Form onSubmit={() => void send()}>
      {mute && <MuteAlert {...mute} />}
      <TextField
        autoFocus
        autoComplete="off"
        enterKeyHint="send"
        label={t("chat.compose")}
        value={text}
        maxLength={MAX_LINE_UNITS}
        hint={`${length} / ${MAX_LINE_LENGTH}`}
        error={length > MAX_LINE_LENGTH ? t("errors.line_too_long") : refused}
        onChange={(typed) => {
          setText(typed);
          if (error) reset();
        }}
        suffix={
          <Button type="submit" variant="primary" size="small" icon={SendHorizontal} busy={pending}>
            {t("chat.send")}
          </Button>
        }
      />
    </Form>
  );
}
