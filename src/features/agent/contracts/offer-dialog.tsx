import { FilePenLine, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { useCurrency } from "../../../hooks/formats/use-formats";
import { useQuery } from "../../../hooks/data/use-query";
import type { ContractDetail, NamedMember } from "../../../protocol/agents/contract-calls";
import { listContracts, offerContract } from "../../../protocol/agents/contract-calls";
import { faultInOrder, faultInRates } from "../../../protocol/agents/contract-rules";
import { contractKind } from "../../../protocol/live/member-state";
import { Block, Hint, Stack, Toolbar } from "../../../ui/layout/blocks";
import { Checkbox } from "../../../ui/form/checkbox";
import { Chips } from "../../../ui/controls/choices";
import { Modal } from "../../../ui/overlays/modal";
import { Empty } from "../../../ui/layout/placeholder";
import { useDrafts } from "../../../widgets/form/drafts";
import { FieldsForm, FormAlert, SubmitButton } from "../../../widgets/form/fields-form";
import { ErrorAlert, QueryView } from "../../../widgets/query-view";
import styles from "./contracts.module.css";
import { DownlinePicker } from "./downline-picker";
import { OfferPreview } from "./offer-preview";
import { Terms } from "./terms";
import { readTier, type TierDraft, type TierField } from "./tier-drafts";
import { TierEditor } from "./tier-editor";

interface OfferDialogProps {
  readonly to?: NamedMember;
  readonly onSent?: (id: string) => void;
  readonly onClose: () => void;
}

function fieldsOf(isDividend: boolean, isSplit: boolean): TierField[] {
  const thresholds = ["minValidBet", "minActiveMembers"] as const;
  if (isDividend) return [...thresholds, "minNetLoss", "ratePpm"];
  return isSplit ? [...thresholds, "profitRatePpm", "lossRatePpm"] : [...thresholds, "ratePpm"];
}

function OfferForm(
  props: OfferDialogProps & { readonly held: readonly [ContractDetail, ...ContractDetail[]] },
): ReactNode {
  const { held, to, onSent, onClose } = props;
  const { t, i18n } = useTranslation();
  const currency = useCurrency();
  const { submit, error } = useCommand(offerContract);
  const [wanted, setWanted] = useState(held[0].kind);
  const [downlines, setDownlines] = useState<readonly NamedMember[]>(to ? [to] : []);
  const drafts = useDrafts<{ tiers: TierDraft[] }>({ tiers: [{}] });
  const [isSplit, setSplit] = useState(false);

  const own = held.find(({ kind }) => kind === wanted) ?? held[0];
  const { kind } = own;
  const fields = fieldsOf(kind === "dividend", isSplit);
  const read = drafts.typed.tiers.map((draft) => readTier(draft, fields, currency, i18n));
  const typed = read.flatMap(({ tier }) => tier ?? []);
  const isWhole = typed.length === read.length;
  const fault = isWhole ? (faultInOrder(typed) ?? faultInRates(own.tiers, typed)) : undefined;
  const tiers = isWhole && !fault ? typed : undefined;

  const problems = [
    ...(tiers ? [] : [{ name: "tiers", message: "" }]),
    ...(downlines.length > 0 ? [] : [{ name: "", message: t("contracts.editor.chooseOne") }]),
  ];

  async function send(): Promise<void> {
    const sent = await submit({ kind, tiers: typed, downlineIds: downlines.map(({ id }) => id) });
    onSent?.(sent.id);
    onClose();
  }

  return (
    <div className={styles.editor}>
      <Stack>
        <Block title={t("contracts.editor.to", { total: downlines.length })}>
          <DownlinePicker kind={kind} chosen={downlines} onChange={setDownlines} />
        </Block>
      </Stack>
      <FieldsForm drafts={drafts} problems={problems} onSubmit={send}>
        <Chips
          label={t("contracts.kind")}
          value={kind}
          choices={held.map((one) => ({
            value: one.kind,
            label: t(`contracts.kinds.${one.kind}`),
          }))}
          onChange={setWanted}
        />
        <details className={styles.own}>
          <summary>{t("contracts.editor.own")}</summary>
          <Stack>
            <Terms contract={own} />
          </Stack>
        </details>
        <TierEditor
          {...{ fields, read, fault }}
          drafts={drafts.typed.tiers}
          isTried={drafts.tried}
          own={own.tiers}
        />
        {kind !== "dividend" && (
          <Checkbox checked={isSplit} onChange={setSplit}>
            {t("contracts.editor.split")}
          </Checkbox>
        )}
        {downlines.length > 0 && <OfferPreview key={kind} {...{ kind, downlines, tiers }} />}
        <FormAlert />
        <ErrorAlert error={error} />
        <Toolbar end={<SubmitButton icon={Send}>{t("contracts.editor.send")}</SubmitButton>}>
          <Hint>{t("contracts.editor.cost")}</Hint>
        </Toolbar>
      </FieldsForm>
    </div>
  );
}

/** Writes one offer for one or more direct downlines, within the agent's own terms. */
export function OfferDialog(props: OfferDialogProps): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(listContracts, { state: "open" });
  return (
    <Modal size="stage" title={t("contracts.editor.title")} onClose={props.onClose}>
      <QueryView query={query}>
        {({ content }) => {
          const [first, ...rest] = contractKind.options.flatMap((kind) =>
            content.filter((one) => one.kind === kind && one.status === "accepted"),
          );
          if (!first) return <Empty icon={FilePenLine} text={t("errors.contract_not_held")} />;
          return <OfferForm {...props} held={[first, ...rest]} />;
        }}
      </QueryView>
    </Modal>
  );
}
