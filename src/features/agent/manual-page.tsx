import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Hint } from "../../ui/layout/blocks";
import styles from "./agent.module.css";
import { Panel } from "../../ui/layout/panel";

const STEPS = ["team", "validBet", "contract", "share", "dividend", "paid"] as const;

export function ManualPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ol className={styles.steps}>
        {STEPS.map((step) => (
          <li key={step}>
            <h3>{t(`agent.manual.steps.${step}.title`)}</h3>
            <Hint>{t(`agent.manual.steps.${step}.text`)}</Hint>
          </li>
        ))}
      </ol>
      <Panel title={t("agent.manual.example")}>
        <p>{t("agent.manual.exampleGiven")}</p>
        <p>{t("agent.manual.examplePaid")}</p>
      </Panel>
    </>
  );
}
