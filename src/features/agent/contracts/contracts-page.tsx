import { FilePenLine, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { listContracts } from "../../../protocol/agents/contract-calls";
import { Block, Toolbar } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Chips } from "../../../ui/controls/choices";
import { Empty } from "../../../ui/layout/placeholder";
import { QueryView } from "../../../widgets/query-view";
import { Panel } from "../../../ui/layout/panel";
import { Statements } from "../salary/statements";
import { Answer, Terminate } from "./contract-actions";
import { ContractList } from "./contract-list";
import styles from "./contracts.module.css";
import { OfferDialog } from "./offer-dialog";
import { StatusTag, Terms } from "./terms";

function OwnContracts(): ReactNode {
  const { t } = useTranslation();
  return (
    <QueryView query={useQuery(listContracts, { state: "open" })}>
      {({ content }) =>
        content.length === 0 ? (
          <Empty icon={FilePenLine} text={t("contracts.noneHeld")} />
        ) : (
          <div className={styles.cards}>
            {content.map((contract) => (
              <Panel
                key={contract.id}
                title={t(`contracts.kinds.${contract.kind}`)}
                aside={
                  <div className={styles.actions}>
                    <StatusTag contract={contract} />
                    {contract.status === "accepted" && <Terminate contract={contract} />}
                  </div>
                }
              >
                <Terms contract={contract} />
                {contract.status === "pending" && <Answer contract={contract} />}
              </Panel>
            ))}
          </div>
        )
      }
    </QueryView>
  );
}

function History({ side }: { readonly side: "own" | "sent" }): ReactNode {
  const { t } = useTranslation();
  return (
    <Block title={t("contracts.history")}>
      <ContractList key={side} side={side} state="closed" />
    </Block>
  );
}

export function ContractsPage(): ReactNode {
  const { t } = useTranslation();
  const [side, setSide] = useState<"own" | "sent">("own");
  const [isOffering, setOffering] = useState(false);
  const [lastSent, setLastSent] = useState<string>();

  const newOffer = (
    <Button variant="primary" icon={Plus} onClick={() => setOffering(true)}>
      {t("contracts.editor.title")}
    </Button>
  );
  return (
    <>
      <Toolbar end={newOffer}>
        <Chips
          label={t("contracts.title")}
          value={side}
          choices={[
            { value: "own", label: t("contracts.own") },
            { value: "sent", label: t("contracts.sent") },
          ]}
          onChange={setSide}
        />
      </Toolbar>
      {side === "own" ? <OwnContracts /> : <ContractList key={lastSent} side="sent" state="open" />}
      <History side={side} />
      {isOffering && (
        <OfferDialog
          onClose={() => setOffering(false)}
          onSent={(id) => {
            setLastSent(id);
            setSide("sent");
          }}
        />
      )}
    </>
  );
}

/** A plain member can hold a contract too, but has nobody to offer one to. */
export function MemberContractsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <OwnContracts />
      <Block title={t("salary.statements")}>
        <Statements />
      </Block>
      <History side="own" />
    </>
  );
}
