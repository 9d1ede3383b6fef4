import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { useCommand } from "../hooks/data/use-command";
import { useQuery } from "../hooks/data/use-query";
import { useStatus } from "../hooks/data/use-stores";
import * as calls from "../protocol/office/operator-calls";
import { Hint } from "../ui/layout/blocks";
import { Button } from "../ui/controls/button";
import { Alert } from "../ui/form/alert";
import { Loading } from "../ui/layout/placeholder";
import { QrCode } from "../ui/media/qr-code";
import { Modal } from "../ui/overlays/modal";
import { SchemaForm } from "./form/schema-form";
import { OfficeBrand, Preferences } from "./office-brand";
import { useOperatorLogin } from "./operator-login";
import styles from "./shell.module.css";
import { useWords } from "./use-words";

function Entry({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={styles.entry}>
      <OfficeBrand />
      <div className={styles.card}>
        <h1>{title}</h1>
        {children}
      </div>
      <div className={styles.tools}>
        <Preferences />
      </div>
    </main>
  );
}

function DemoEntrance(): ReactNode {
  const { t, refusal } = useWords();
  const { keep } = useOperatorLogin();
  const { run, pending, error } = useCommand(calls.demoOperatorLogin);
  return (
    <div className={styles.demoEntrance}>
      <Button
        icon={FlaskConical}
        busy={pending}
        onClick={() => void run({}).then((welcome) => welcome && keep(welcome.token))}
      >
        {t("entry.demo")}
      </Button>
      {error && <Alert>{refusal(error)}</Alert>}
    </div>
  );
}

export function LoginPage(): ReactNode {
  const { t, portal } = useWords();
  const loggingIn = useCommand(calls.operatorLogin);
  const { keep } = useOperatorLogin();
  const { mode } = useStatus();
  return (
    <Entry title={portal("login.title")}>
      <SchemaForm
        schema={calls.operatorLogin.request}
        scope="login"
        action={portal("login.submit")}
        onSubmit={async (input) => keep((await loggingIn.submit(input)).token)}
      />
      {mode === "demo" ? <DemoEntrance /> : <Hint>{t("entry.noAccount")}</Hint>}
    </Entry>
  );
}

/** The page stays behind it, out of sight, so that an open form keeps what was typed. */
export function LockDialog(): ReactNode {
  const { t, portal } = useWords();
  const unlocking = useCommand(calls.unlockOperator);
  const { token, keep, signOut } = useOperatorLogin();
  return (
    <Modal title={t("entry.locked")} description={t("entry.away")}>
      <div className={styles.lock}>
        <SchemaForm
          schema={calls.unlockOperator.request}
          scope="login"
          action={t("entry.unlock")}
          onSubmit={(input) => unlocking.submit(input).then(() => keep(token))}
        />
        <Button variant="quiet" onClick={signOut}>
          {portal("account.signOut")}
        </Button>
        {useStatus().mode === "demo" && <DemoEntrance />}
      </div>
    </Modal>
  );
}

export function SetupPage(): ReactNode {
  const { t, refusal } = useWords();
  const { setupToken = "" } = useParams();
  const navigate = useNavigate();
  const finishing = useCommand(calls.finishSetup);
  const { keep } = useOperatorLogin();
  const { data, error } = useQuery(calls.readSetup, { setupToken });

  return (
    <Entry title={t("entry.setup")}>
      {!data && (error ? <Alert>{refusal(error)}</Alert> : <Loading />)}
      {data && (
        <>
          <Hint>{t("entry.scan", { name: data.name })}</Hint>
          <div className={styles.key}>
            <QrCode text={data.uri} label={t("entry.qr")} size={168} />
            <code data-testid="authenticator-key">{data.secret}</code>
          </div>
          <SchemaForm
            schema={calls.finishSetup.request}
            scope="setup"
            fixed={{ setupToken }}
            action={t("entry.finish")}
            onSubmit={async (input) => {
              keep((await finishing.submit(input)).token);
              await navigate("/", { replace: true });
            }}
          />
        </>
      )}
    </Entry>
  );
}
