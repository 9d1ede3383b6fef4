import { UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useLanguage } from "../../hooks/formats/use-language";
import type { ResponseOf } from "../../protocol/call";
import { getReferral, type Promotion } from "../../protocol/rewards/promotion-calls";
import { Block } from "../../ui/layout/blocks";
import { Figures } from "../../ui/data/figures";
import { Paginator } from "../../ui/controls/paginator";
import { Panel, Panels } from "../../ui/layout/panel";
import { Empty } from "../../ui/layout/placeholder";
import { PlainTable } from "../../ui/data/plain-table";
import { Tag } from "../../ui/data/tag";
import { InvitationCode, InvitationLink } from "../../widgets/account/invitation";
import { QueryView } from "../../widgets/query-view";
import { moneyFigure, timeColumn } from "../../widgets/records/record-columns";
import { BetMeter } from "./bet-meter";
import { TermsList } from "./promotions/terms-list";

type Invited = ResponseOf<typeof getReferral>["content"][number];

function InvitedTable(props: {
  readonly rows: Invited[];
  readonly promotion: Promotion;
}): ReactNode {
  const { t } = useTranslation();
  const { offer } = props.promotion;
  if (props.rows.length === 0) return <Empty icon={UsersRound} text={t("referral.none")} />;

  function statusOf({ rewarded, validBet }: Invited): ReactNode {
    if (rewarded) return <Tag tone="gain">{t("referral.rewarded")}</Tag>;
    if (validBet === null || offer.kind !== "referral")
      return <Tag tone="muted">{t("referral.tooEarly")}</Tag>;
    return <BetMeter label={t("vip.validBet")} done={validBet} required={offer.validBet} />;
  }

  return (
    <PlainTable
      label={t("referral.invited")}
      rows={props.rows}
      columns={[
        { name: "name", title: t("account.roles.member"), cell: ({ name }) => name },
        timeColumn(t),
        { name: "status", title: t("records.status"), cell: statusOf },
      ]}
    />
  );
}

export function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const [pageNo, setPageNo] = useState(1);
  const query = useQuery(
    getReferral,
    { language: useLanguage().language, pageNo },
    { keepPrevious: true },
  );

  return (
    <QueryView query={query}>
      {({ promotion, totals, content, totalPages }) =>
        promotion === null ? (
          <Empty icon={UsersRound} text={t("errors.promotion_not_open")} />
        ) : (
          <>
            <Panels>
              <Panel title={t("referral.link")}>
                <InvitationLink path="/register" />
              </Panel>
              <Panel title={promotion.title}>
                <TermsList {...promotion} />
                <InvitationCode />
              </Panel>
            </Panels>
            <Block title={t("referral.invited")}>
              <Figures
                figures={[
                  { label: t("referral.invited"), value: totals.invited },
                  { label: t("referral.rewarded"), value: totals.rewarded },
                  moneyFigure(t("rewards.statuses.claimed"), totals.claimed),
                ]}
              />
              <InvitedTable rows={content} promotion={promotion} />
              <Paginator page={pageNo} totalPages={totalPages} onChange={setPageNo} />
            </Block>
          </>
        )
      }
    </QueryView>
  );
}
