import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useCommand } from "../../hooks/use-command";
import { useModal } from "../../hooks/use-modal";
import { useLogin, useStatus } from "../../hooks/use-stores";
import { login } from "../../protocol/calls/session";
import { MAX_LOGIN_NAME_LENGTH, MAX_PASSWORD_LENGTH } from "../../protocol/fields";
import { Button, IconButton } from "../../ui/button";
import { Alert, Form, TextField } from "../../ui/form";
import { Modal } from "../../ui/modal";
import { ErrorAlert } from "../../widgets/query-view";

interface LoginDialogProps {
  readonly onCancel: () => void;
  readonly onSignedIn?: () => void;
}

export function LoginDialog({ onCancel, onSignedIn }: LoginDialogProps): ReactNode {
  const { t } = useTranslation();
  const { brand } = useStatus().info;
  const { expired } = useLogin();
  const { signIn } = useActions();

  const { run, pending, error } = useCommand(login);
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const [revealed, setRevealed] = useState(false);
  const [tried, setTried] = useState(false);

  const missing = (value: string) => (tried && !value.trim() ? t("common.required") : undefined);

  async function submit(): Promise<void> {
    setTried(true);
    if (!username.trim() || !password.trim()) return;
    const result = await run({ username, password, type: "username" });
    if (!result) return;
    signIn(result.token);
    onSignedIn?.();
  }

  return (
    <Modal title={t("login.title")} description={t("login.welcome", { brand })} onClose={onCancel}>
      <Form onSubmit={() => void submit()}>
        {expired && !tried && <Alert>{t("login.expired")}</Alert>}
        <TextField
          label={t("login.username")}
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={MAX_LOGIN_NAME_LENGTH}
          value={username}
          onChange={setUsername}
          error={missing(username)}
        />
        <TextField
          label={t("login.password")}
          name="password"
          type={revealed ? "text" : "password"}
          autoComplete="current-password"
          maxLength={MAX_PASSWORD_LENGTH}
          value={password}
          onChange={setPassword}
          error={missing(password)}
          suffix={
            <IconButton
              size="small"
              icon={revealed ? EyeOff : Eye}
              label={t(revealed ? "login.conceal" : "login.reveal")}
              onClick={() => setRevealed(!revealed)}
            />
          }
        />
        <ErrorAlert error={error} />
        <Button type="submit" variant="primary" size="large" busy={pending}>
          {t("login.submit")}
        </Button>
      </Form>
    </Modal>
  );
}

export function LoginModal(): ReactNode {
  const { close } = useModal("login");
  return <LoginDialog onCancel={close} onSignedIn={close} />;
}
