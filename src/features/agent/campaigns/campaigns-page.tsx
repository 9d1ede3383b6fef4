import { Pencil, Plus, QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { getCampaigns } from "../../../protocol/agents/campaign-calls";
import type { RowOf } from "../../../protocol/report";
import { Button, IconButton } from "../../../ui/controls/button";
import { type Column, Noted } from "../../../ui/data/table";
import { Block, Hint } from "../../../ui/layout/blocks";
import { Modal } from "../../../ui/overlays/modal";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import styles from "../team/team.module.css";
import { type Campaign, CampaignLinks, NameDialog } from "./campaign-dialogs";

const COUNTS = ["visits", "registrations", "firstDeposits"] as const;

type Row = RowOf<typeof getCampaigns>;

/** The agent's links, and how far those who opened each one got. */
export function CampaignsPage(): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const [open, setOpen] = useState<{ links: Campaign } | { naming: Campaign | undefined }>();
  const close = (): void => setOpen(undefined);
  const nameOf = ({ name, isDefault }: Row): string => (isDefault ? t("campaigns.default") : name);

  const actionsOf = (row: Row): ReactNode => (
    <span className={styles.actions}>
      {!row.isDefault && (
        <IconButton
          size="small"
          icon={Pencil}
          label={t("campaigns.renameOne", { name: row.name })}
          onClick={() => setOpen({ naming: row })}
        />
      )}
      <IconButton
        size="small"
        icon={QrCode}
        label={t("campaigns.linksOf", { name: nameOf(row) })}
        onClick={() => setOpen({ links: { ...row, name: nameOf(row) } })}
      />
    </span>
  );

  return (
    <>
      <Hint>{t("agent.referral.hint")}</Hint>
      <CampaignLinks />
      <Block title={t("campaigns.title")} hint={t("campaigns.hint")}>
        <RecordTable
          call={getCampaigns}
          label={t("campaigns.title")}
          preset="last30Days"
          controls={
            <Button variant="primary" icon={Plus} onClick={() => setOpen({ naming: undefined })}>
              {t("campaigns.add")}
            </Button>
          }
          totals={(totals) => [
            ...COUNTS.map((name) => ({
              label: t(`campaigns.${name}`),
              value: count(totals[name]),
            })),
            moneyFigure(t("team.money.validBet"), totals.validBet),
            moneyFigure(t("earnings.earned"), totals.earned),
          ]}
          columns={[
            {
              name: "name",
              title: t("campaigns.name"),
              cell: (row) => <Noted note={row.code}>{nameOf(row)}</Noted>,
            },
            ...COUNTS.map((name): Column<Row> => ({
              name,
              title: t(`campaigns.${name}`),
              numeric: true,
              cell: (row) => count(row[name]),
            })),
            moneyColumn("validBet", t("team.money.validBet")),
            moneyColumn("earned", t("earnings.earned"), { signed: true }),
            { name: "actions", title: t("agent.actions"), numeric: true, cell: actionsOf },
          ]}
        />
      </Block>
      {open && "naming" in open && (
        <NameDialog campaign={open.naming} onMade={(links) => setOpen({ links })} onClose={close} />
      )}
      {open && "links" in open && (
        <Modal size="wide" title={open.links.name} onClose={close}>
          <CampaignLinks code={open.links.code} />
        </Modal>
      )}
    </>
  );
}
