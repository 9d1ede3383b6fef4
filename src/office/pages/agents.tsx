import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { getSettings, listMembers } from "../../protocol/office/calls";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { Listing } from "../parts/listing";
import { useWords } from "../use-words";
import { ContractList } from "./contracts";
import { EdgeNote } from "./edge-note";
import { AddMember, useMemberColumns } from "./members";

export function Agents(): ReactNode {
  const { t } = useWords();
  const [type] = useQuery(getSettings, {}).data?.agentTypes ?? [];
  const columns = useMemberColumns().filter(({ name }) => name !== "upline");
  return (
    <>
      {type !== undefined && (
        <Toolbar end={<AddMember label={t("contracts.addAgent")} type={type} />} />
      )}
      <EdgeNote />
      <Listing
        call={listMembers}
        input={{ group: "topAgent", pageSize: 10 }}
        label={t("pages.agents.title")}
        columns={columns}
      />
      <Block title={t("contracts.open")}>
        <ContractList state="open" />
      </Block>
    </>
  );
}
