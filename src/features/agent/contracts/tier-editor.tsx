import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCurrency } from "../../../hooks/formats/use-formats";
import { ceilingFor, type TierFault } from "../../../protocol/agents/contract-rules";
import { MAX_TIERS, type Tier } from "../../../protocol/agents/contract-terms";
import { MAX_AMOUNT_LENGTH, symbolOf } from "../../../protocol/money/money";
import { Button, IconButton } from "../../../ui/controls/button";
import { Alert } from "../../../ui/form/alert";
import { useEntries } from "../../../widgets/form/drafts";
import { anything, Field } from "../../../widgets/form/fields-form";
import { useAgentFormats } from "../formats";
import styles from "./contracts.module.css";
import type { ReadTier, TierDraft, TierField } from "./tier-drafts";

const LABELS = {
  minValidBet: "contracts.measures.validBet",
  minActiveMembers: "contracts.measures.activeMembers",
  minNetLoss: "contracts.measures.netLoss",
  ratePpm: "contracts.rate",
  profitRatePpm: "contracts.profitRate",
  lossRatePpm: "contracts.lossRate",
} as const;

interface TierEditorProps {
  readonly own: readonly Tier[];
  readonly fields: readonly TierField[];
  readonly drafts: readonly TierDraft[];
  readonly read: readonly ReadTier[];
  readonly fault: TierFault | undefined;
  /** Until the form has been tried, an empty field is not yet a mistake. */
  readonly isTried: boolean;
}

export function TierEditor(props: TierEditorProps): ReactNode {
  const { own, fields, drafts, read, fault, isTried } = props;
  const { ids, add, drop } = useEntries("tiers");
  const { t } = useTranslation();
  const { percent } = useAgentFormats();
  const symbol = symbolOf(useCurrency());

  function field(name: TierField, index: number): ReactNode {
    const { thresholds, problems = {} } = read[index] ?? {};
    const isRate = !name.startsWith("min");
    const { profit, loss } = ceilingFor(own, thresholds ?? { minValidBet: 0, minActiveMembers: 0 });
    const most =
      { profitRatePpm: profit, lossRatePpm: loss }[name as string] ?? Math.min(profit, loss);
    return (
      <Field
        key={name}
        name={`tiers.${index}.${name}`}
        check={anything}
        label={t(LABELS[name])}
        inputMode="decimal"
        maxLength={MAX_AMOUNT_LENGTH}
        prefix={isRate ? "%" : `≥${name === "minActiveMembers" ? "" : ` ${symbol}`}`}
        placeholder={isRate ? undefined : "0"}
        hint={isRate ? t("contracts.editor.most", { rate: percent(most) }) : undefined}
        error={isTried || drafts[index]?.[name] ? problems[name] : undefined}
      />
    );
  }

  return (
    <>
      {ids.map((id, index) => (
        <fieldset key={id} className={styles.tier}>
          <legend>{t("contracts.tier", { number: index + 1 })}</legend>
          <div className={styles.fields}>
            {fields.map((name) => field(name, index))}
            <IconButton
              icon={Trash2}
              label={t("contracts.editor.removeTier")}
              disabled={ids.length === 1}
              onClick={({ currentTarget }) => drop(index, currentTarget)}
            />
          </div>
          {fault?.index === index && <Alert>{t(`errors.${fault.code}`)}</Alert>}
        </fieldset>
      ))}
      <div>
        <Button
          size="small"
          icon={Plus}

          disabled={ids.length >= MAX_TIERS}
          onClick={() => add({})}
        >
          {t("contracts.editor.addTier")}
        </Button>
      </div>
    </>
  );
}
