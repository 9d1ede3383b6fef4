import { BellOff, BellRing } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import * as calls from "../../protocol/push/calls";
import { dropSubscription } from "../../ui/browser/push-subscription";
import { Button } from "../../ui/controls/button";
import { Checkbox } from "../../ui/form/checkbox";
import { Alert } from "../../ui/form/alert";
import { SelectField } from "../../ui/form/select-field";
import { Block, Hint, Split, Stack, Toolbar } from "../../ui/layout/blocks";
import { Empty, Loading } from "../../ui/layout/placeholder";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import {
  type BrowserSubscription,
  canPush,
  readSubscription,
  subscribe,
} from "./browser-subscription";

const { PUSH_KINDS, SALARY_DIGESTS } = calls;
const FIRST_CHOICES: calls.PushChoices = { kinds: [...PUSH_KINDS], salary: "off", amounts: false };

interface ChoicesProps {
  readonly choices: calls.PushChoices;
  readonly onChange: (choices: calls.PushChoices) => void;
}

function Choices({ choices, onChange }: ChoicesProps): ReactNode {
  const { t } = useTranslation();
  const isAgent = useLogin().member?.role === "agent";
  const { kinds, salary, amounts } = choices;
  return (
    <Split>
      <Block title={t("push.what")}>
        {PUSH_KINDS.map((kind) => (
          <Checkbox
            key={kind}
            checked={kinds.includes(kind)}
            onChange={(isOn) =>
              onChange({
                ...choices,
                kinds: isOn ? [...kinds, kind] : kinds.filter((other) => other !== kind),
              })
            }
          >
            {t(`push.kinds.${kind}`)}
          </Checkbox>
        ))}
        {isAgent && (
          <SelectField
            label={t("push.salary")}
            value={salary}
            choices={SALARY_DIGESTS.map((value) => ({ value, label: t(`push.digests.${value}`) }))}
            onChange={(chosen) => onChange({ ...choices, salary: chosen })}
          />
        )}
      </Block>
      <Block title={t("push.privacy")} hint={t("push.amountsHint")}>
        <Checkbox checked={amounts} onChange={(isOn) => onChange({ ...choices, amounts: isOn })}>
          {t("push.amounts")}
        </Checkbox>
      </Block>
    </Split>
  );
}

interface SwitchProps {
  readonly publicKey: string;
  readonly saved: readonly (calls.PushChoices & { readonly p256dh: string })[];
}

function Switch({ publicKey, saved }: SwitchProps): ReactNode {
  const { t } = useTranslation();
  const save = useCommand(calls.savePushSubscription);
  const end = useCommand(calls.endPushSubscription);
  /** Null where this browser has none. */
  const [own, setOwn] = useState<BrowserSubscription | null>();
  /** What was last chosen here, which shows at once. */
  const [chosen, setChosen] = useState<calls.PushChoices>();
  const [state, setState] = useState<"asking" | "refused" | "failed">();
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(
    () =>
      void readSubscription().then(
        (found) => setOwn(found ?? null),
        () => setOwn(null),
      ),
    [],
  );

  async function choose(
    subscription: BrowserSubscription,
    choices: calls.PushChoices,
  ): Promise<void> {
    setChosen(choices);
    // One after another, so that the last choice is the one that stays.
    saving.current = saving.current.then(() => save.run({ ...choices, ...subscription }));
    if (!(await saving.current)) setChosen(undefined);
  }

  async function turnOn(): Promise<void> {
    setState("asking");
    try {
      const made = await subscribe(publicKey);
      setOwn(made ?? null);
      if (made) await choose(made, FIRST_CHOICES);
      setState(made ? undefined : "refused");
    } catch {
      setState("failed");
    }
  }

  async function turnOff({ endpoint }: BrowserSubscription): Promise<void> {
    await Promise.all([dropSubscription(), end.run({ endpoint })]);
    setOwn(null);
    setChosen(undefined);
  }

  if (own === undefined) return <Loading />;
  const choices = chosen ?? saved.find(({ p256dh }) => p256dh === own?.keys.p256dh);
  return (
    <>
      {own && choices ? (
        <Stack>
          <Choices choices={choices} onChange={(next) => void choose(own, next)} />
          <Toolbar>
            <Button icon={BellOff} busy={end.pending} onClick={() => void turnOff(own)}>
              {t("push.turnOff")}
            </Button>
          </Toolbar>
        </Stack>
      ) : (
        <Empty icon={BellOff} text={t("push.isOff")}>
          <Button
            variant="primary"
            icon={BellRing}
            busy={state === "asking"}
            onClick={() => void turnOn()}
          >
            {t("push.turnOn")}
          </Button>
        </Empty>
      )}
      {(state === "refused" || state === "failed") && <Alert>{t(`push.${state}`)}</Alert>}
      <ErrorAlert error={save.error} />
    </>
  );
}

/** What this browser is told while none of the member's pages is in view. */
export function PushPage(): ReactNode {
  const { t } = useTranslation();
  const key = useQuery(calls.getPushKey, {});
  const subscriptions = useQuery(calls.getPushSubscriptions, {});

  return (
    <>
      <Hint>{t("push.hint")}</Hint>
      {canPush() ? (
        <QueryView query={key}>
          {({ publicKey }) => (
            <QueryView query={subscriptions}>
              {({ content }) => <Switch publicKey={publicKey} saved={content} />}
            </QueryView>
          )}
        </QueryView>
      ) : (
        <Empty icon={BellOff} text={t("push.unsupported")}>
          <Link to="/download">{t("download.title")}</Link>
        </Empty>
      )}
    </>
  );
}
