import { FilePenLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useStatus } from "../../../hooks/data/use-stores";
import { type ContractDetail, listContracts } from "../../../protocol/agents/contract-calls";
import { Stack } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Modal } from "../../../ui/overlays/modal";
import { Paginator } from "../../../ui/controls/paginator";
import { Empty } from "../../../ui/layout/placeholder";
import { Noted } from "../../../ui/data/table";
import { QueryView } from "../../../widgets/query-view";
import { useAgentFormats } from "../formats";
import { PlainTable } from "../../../ui/data/plain-table";
import { Terminate, Withdraw } from "./contract-actions";
import styles from "./contracts.module.css";
import { Dates, StatusTag, Terms } from "./terms";

interface ContractListProps {
  readonly side: "own" | "sent";
  readonly state: "open" | "closed";
}

/** Offers and contracts, newest first, with what can be done about each. */
export function ContractList({ side, state }: ContractListProps): ReactNode {
  const { t } = useTranslation();
  const { brand } = useStatus().info;
  const { rate } = useAgentFormats();
  const [pageNo, setPageNo] = useState(1);
  const [shown, setShown] = useState<ContractDetail>();
  const query = useQuery(listContracts, { side, state, pageNo }, { keepPrevious: true });
  const lastPage = Math.max(query.data?.totalPages ?? pageNo, 1);
  if (!query.loading && pageNo > lastPage) setPageNo(lastPage);

  const partyOf = ({ upline, downline }: ContractDetail): string =>
    side === "sent" ? downline.name : (upline ?? brand);
  const ratesOf = ({ tiers }: ContractDetail): string =>
    [...new Set([rate(tiers[0]), rate(tiers.at(-1))])].join(" – ");
  const actionsOf = (contract: ContractDetail): ReactNode => (
    <div className={styles.actions}>
      {contract.status === "pending" && <Withdraw contract={contract} />}
      {contract.status === "accepted" && <Terminate contract={contract} />}
      <Button size="small" onClick={() => setShown(contract)}>
        {t("agent.view")}
      </Button>
    </div>
  );

  return (
    <QueryView query={query}>
      {({ content, totalPages }) => (
        <>
          {content.length === 0 ? (
            <Empty icon={FilePenLine} text={t(`contracts.empty.${state}`)} />
          ) : (
            <PlainTable
              label={t("contracts.title")}
              rows={content}
              columns={[
                {
                  name: "party",
                  title: t(side === "sent" ? "team.member" : "team.upline"),
                  cell: partyOf,
                },
                {
                  name: "kind",
                  title: t("contracts.kind"),
                  cell: (row) => (
                    <Noted note={ratesOf(row)}>{t(`contracts.kinds.${row.kind}`)}</Noted>
                  ),
                },
                {
                  name: "status",
                  title: t("records.status"),
                  cell: (row) => (
                    <Noted note={<Dates contract={row} />}>
                      <StatusTag contract={row} />
                    </Noted>
                  ),
                },
                { name: "actions", title: t("agent.actions"), numeric: true, cell: actionsOf },
              ]}
            />
          )}
          <Paginator page={pageNo} totalPages={totalPages} onChange={setPageNo} />
          {shown && (
            <Modal
              size="wide"
              title={t(`contracts.kinds.${shown.kind}`)}
              description={partyOf(shown)}
              onClose={() => setShown(undefined)}
            >
              <Stack>
                <Terms contract={shown} />
              </Stack>
            </Modal>
          )}
        </>
      )}
    </QueryView>
  );
}
