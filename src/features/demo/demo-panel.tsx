import { Check, ChevronRight, Crown, Network, UserRound, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import { type DemoAccount, getDemo, loginAsDemo } from "../../protocol/sandbox/calls";
import { Emblem } from "../../ui/layout/outcome";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import styles from "./demo-panel.module.css";

const ICONS = { player: UserRound, vip: Crown, topAgent: Network, subAgent: UsersRound };
const ORDER = Object.keys(ICONS);

function Accounts({ accounts }: { readonly accounts: readonly DemoAccount[] }): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { signIn } = useActions();
  const { run, error } = useCommand(loginAsDemo);

  async function enter(username: string): Promise<void> {
    const result = await run({ username });
    if (!result) return;
    // The earlier login stays, for any other tab that shares it.
    signIn(result.token);
  }

  return (
    <>
      <ul className={styles.accounts}>
        {accounts
          .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
          .map(({ username, kind }) => {
            const isCurrent = member?.account === username;
            return (
              <li key={username}>
                <button
                  type="button"
                  aria-current={isCurrent}
                  disabled={isCurrent}
                  onClick={() => void enter(username)}
                >
                  <Emblem icon={ICONS[kind]} tone="neutral" />
                  <strong>{t(`demo.kinds.${kind}`)}</strong>
                  <span className={styles.username}>{username}</span>
                  {isCurrent ? <Check size={16} /> : <ChevronRight size={16} />}
                </button>
              </li>
            );
          })}
      </ul>
      <ErrorAlert error={error} />
    </>
  );
}

export function DemoPanel(): ReactNode {
  const { t } = useTranslation();
  const demo = useQuery(getDemo, {});

  return (
    <section className={styles.panel} aria-label={t("demo.title")}>
      <h2>{t("demo.title")}</h2>
      <QueryView query={demo}>
        {({ accounts, password, paymentPassword }) => (
          <>
            <Accounts accounts={accounts} />
            <dl className={styles.passwords}>
              <dt>{t("login.password")}</dt>
              <dd>{password}</dd>
              <dt>{t("demo.paymentPassword")}</dt>
              <dd>{paymentPassword}</dd>
            </dl>
          </>
        )}
      </QueryView>
    </section>
  );
}
