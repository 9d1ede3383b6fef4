import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { Dates, StatusTag } from "../../features/agent/contracts/terms";
import { useAgentFormats } from "../../features/agent/formats";
import {
  type ContractDetail,
  endContract,
  offerHouseContract,
} from "../../protocol/agents/contract-calls";
import { listHouseContracts, type MemberRow } from "../../protocol/office/calls";
import { salaryRateOf } from "../../protocol/agents/contract-rules";
import { DIVIDEND_PERIODS } from "../../protocol/agents/contract-terms";
import { contractKind } from "../../protocol/live/member-state";
import { Stack, Toolbar } from "../../ui/layout/blocks";
import { Noted } from "../../ui/data/table";
import { Action } from "../parts/action";
import { column, MemberLink } from "../parts/cells";
import { Listing } from "../parts/listing";
import { useWords } from "../use-words";
import { EdgeNote } from "./edge-note";

const NOT_IN_A_SALARY = ["period", "minNetLoss"];
const NOT_IN_A_DIVIDEND = ["singleBet", "profitRatePpm", "lossRatePpm"];

function Tiers({ tiers }: ContractDetail): ReactNode {
  const { t } = useWords();
  const { rate, measure } = useAgentFormats();
  return tiers.map((tier, at) => (
    <div key={at}>
      <strong>{rate(tier)}</strong>{" "}
      {t("contracts.from", {
        bet: measure("validBet", tier.minValidBet),
        members: tier.minActiveMembers,
      })}
      {!!tier.minNetLoss &&
        ` ${t("contracts.andLoss", { loss: measure("netLoss", tier.minNetLoss) })}`}
    </div>
  ));
}

export function ContractList(input: { downlineId?: string; state?: "open" }): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const kindOf = ({ kind }: ContractDetail): string => portal(`contracts.kinds.${kind}`);
  const agent = column<ContractDetail>(words, "agent", ({ downline }) => (
    <MemberLink id={downline.id} username={downline.name} />
  ));
  return (
    <Listing<typeof listHouseContracts>
      call={listHouseContracts}
      input={input}
      label={portal("contracts.title")}
      columns={[
        ...(input.downlineId ? [] : [agent]),
        column(words, "kind", (row) => (
          <Noted note={portal(`contracts.periods.${row.period}`)}>{kindOf(row)}</Noted>
        )),
        column(words, "tiers", (row) => <Tiers {...row} />),
        column(words, "status", (row) => (
          <Noted note={<Dates contract={row} />}>
            <StatusTag contract={row} />
          </Noted>
        )),
      ]}
      actions={({ id, status, downline: { name } }) =>
        (status === "pending" || status === "accepted") && (
          <Action
            look="small"
            call={endContract}
            label={portal(status === "pending" ? "contracts.withdraw" : "contracts.terminate")}
            about={
              status === "pending"
                ? t("contracts.withdrawing", { name })
                : portal("contracts.sureTerminate", { name })
            }
            fixed={{ id }}
          />
        )
      }
    />
  );
}

/** One top agent's contracts with the house, and the forms that offer more. */
export function HouseContracts({ agent }: { readonly agent: MemberRow }): ReactNode {
  const { t, portal } = useWords();
  const { id: downlineId, username: name } = agent;
  const open = useQuery(listHouseContracts, { downlineId, state: "open" }).data?.content ?? [];

  return (
    <Stack>
      <Toolbar>
        {contractKind.options.map((kind) => (
          <Action
            key={kind}
            editor
            icon={Plus}
            call={offerHouseContract}
            label={portal(`contracts.kinds.${kind}`)}
            submit={portal("contracts.editor.send")}
            about={t("contracts.offering", { name })}
            fixed={{ downlineId, kind }}
            omit={["downlineIds", ...(kind === "dividend" ? NOT_IN_A_DIVIDEND : NOT_IN_A_SALARY)]}
            choices={{ period: DIVIDEND_PERIODS }}
            initial={open.find((one) => one.kind === kind) ?? { period: "monthly" }}
            note={(input) => {
              const { data: offer } = offerHouseContract.request.safeParse(input);
              const others = open.filter((one) => one.kind !== kind);
              return offer && <EdgeNote salaryPpm={salaryRateOf([...others, offer])} />;
            }}
          />
        ))}
      </Toolbar>
      <EdgeNote salaryPpm={salaryRateOf(open)} />
      <ContractList downlineId={downlineId} />
    </Stack>
  );
}
