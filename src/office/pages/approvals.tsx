import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { useMoney } from "../../hooks/formats/use-formats";
import { useShownLanguage } from "../../hooks/formats/use-shown-language";
import * as calls from "../../protocol/office/approval-calls";
import { getOperator } from "../../protocol/office/operator-calls";
import { Action } from "../parts/action";
import { column, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { ActionDetails } from "../parts/action-details";
import { useWords } from "../use-words";

type Request = RowIn<typeof calls.listApprovals>;

export function Approvals(): ReactNode {
  const words = useWords();
  const { t } = words;
  const money = useMoney();
  const own = useQuery(getOperator, {}).data?.name;

  return (
    <Listing<typeof calls.listApprovals>
      call={calls.listApprovals}
      input={{ language: useShownLanguage() }}
      label={t("pages.approvals.title")}
      columns={[
        ...whoAndWhen<Request>(words, ({ at }) => at),
        column(words, "operator", ({ operator }) => operator),
        column(words, "request", (row) => (
          <div>
            <Typed>{t("log.askedFor", { summary: row.summary })}</Typed>
            <ActionDetails {...row} />
          </div>
        )),
        column(words, "amount", ({ amount }) => money(amount), true),
      ]}
      actions={({ id, operator, summary }) => {
        const form = { about: t("log.askedFor", { summary }), fixed: { id } };
        return (
          <>
            {operator !== own && (
              <Action
                {...form}
                look="smallPrimary"
                call={calls.grantApproval}
                label={t("queue.approve")}
              />
            )}
            <Action {...form} look="small" call={calls.declineApproval} label={t("queue.reject")} />
          </>
        );
      }}
    />
  );
}
