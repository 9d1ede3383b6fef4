import type { ReactNode } from "react";
import { useMoney } from "../../hooks/formats/use-formats";
import type { Call } from "../../protocol/call";
import { decideApplication, listApplications } from "../../protocol/agents/affiliate-calls";
import { answerFeedback, listFeedback } from "../../protocol/community/feedback-calls";
import * as points from "../../protocol/rewards/point-calls";
import * as promotions from "../../protocol/rewards/promotion-calls";
import { inspectUpload } from "../../protocol/content/upload-calls";
import { Noted } from "../../ui/data/table";
import { UploadedImage } from "../../widgets/images/uploaded-image";
import { Action } from "../parts/action";
import { column, Row, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";

const DECIDED = ["pending", "approved", "rejected"] as const;

interface VerdictProps {
  readonly row: { readonly id: string; readonly username: string };
  readonly subject: string;
  readonly approve: Call;
  readonly reject: Call;
}

/** `decision` fills the path of a call that takes both answers, and the others ignore it. */
function Verdict({ row: { id, username }, subject, approve, reject }: VerdictProps): ReactNode {
  const { t } = useWords();
  const about = `${username}: ${subject}`;
  return (
    <>
      <Action
        look="smallPrimary"
        call={approve}
        label={t("queue.approve")}
        about={about}
        omit={["reason"]}
        fixed={{ id, decision: "approve" }}
      />
      <Action
        look="small"
        call={reject}
        label={t("queue.reject")}
        about={about}
        fixed={{ id, decision: "reject" }}
      />
    </>
  );
}

export function Activities(): ReactNode {
  const words = useWords();
  const { t } = words;
  type Application = RowIn<typeof promotions.listActivityApplications>;
  const calls = { approve: promotions.approveActivity, reject: promotions.rejectActivity };
  const columns = [
    ...whoAndWhen<Application>(words, ({ createdAt }) => createdAt),
    column<Application>(words, "promotion", (row) => (
      <Noted note={row.reason}>{row.promotion}</Noted>
    )),
    column<Application>(words, "comment", ({ field, comment }) => (
      <Typed>{field ? `${words.label(field)}: ${comment}` : comment}</Typed>
    )),
    column<Application>(words, "pictures", ({ uploadIds }) => (
      <Row>
        {uploadIds.map((id) => (
          <UploadedImage key={id} id={id} call={inspectUpload} label={t("withdrawals.proof")} />
        ))}
      </Row>
    )),
  ];
  const decide = (row: Application) => <Verdict {...calls} row={row} subject={row.promotion} />;
  return (
    <Tabs names={DECIDED}>
      {(status) => (
        <Listing
          call={promotions.listActivityApplications}
          input={{ status }}
          label={t("pages.activities.title")}
          columns={columns}
          actions={status === "pending" ? decide : undefined}
        />
      )}
    </Tabs>
  );
}

export function Redemptions(): ReactNode {
  const words = useWords();
  const money = useMoney();
  type Redemption = RowIn<typeof points.listRedemptions>;
  const calls = { approve: points.approveRedemption, reject: points.rejectRedemption };
  const goodsOf = ({ name, quantity }: Redemption): string => `${name} × ${quantity}`;
  const columns = [
    ...whoAndWhen<Redemption>(words, ({ at }) => at),
    column<Redemption>(words, "goods", (row) => <Noted note={row.remark}>{goodsOf(row)}</Noted>),
    column<Redemption>(words, "delivery", ({ delivery }) => <Typed>{delivery}</Typed>),
    column<Redemption>(words, "points", (row) => row.points.toLocaleString("en"), true),
    column<Redemption>(words, "amount", ({ amount }) => money(amount), true),
  ];
  const decide = (row: Redemption) => <Verdict {...calls} row={row} subject={goodsOf(row)} />;
  return (
    <Tabs names={DECIDED}>
      {(status) => (
        <Listing
          call={points.listRedemptions}
          input={{ status }}
          label={words.t("pages.redemptions.title")}
          columns={columns}
          actions={status === "pending" ? decide : undefined}
        />
      )}
    </Tabs>
  );
}

export function Affiliates(): ReactNode {
  const words = useWords();
  const title = words.t("pages.affiliates.title");
  return (
    <Listing<typeof listApplications>
      call={listApplications}
      input={{}}
      label={title}
      columns={[
        ...whoAndWhen<RowIn<typeof listApplications>>(words, ({ createdAt }) => createdAt),
        column(words, "plan", ({ plan }) => <Typed>{plan}</Typed>),
      ]}
      actions={(row) => (
        <Verdict
          row={row}
          subject={words.t("queue.asAgent")}
          approve={decideApplication}
          reject={decideApplication}
        />
      )}
    />
  );
}

export function Feedback(): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  type Sent = RowIn<typeof listFeedback>;
  const answer = ({ id, username, content }: Sent): ReactNode => (
    <Action
      look="smallPrimary"
      call={answerFeedback}
      label={t("queue.answer")}
      about={`${username}: ${content.length > 300 ? `${content.slice(0, 300)}…` : content}`}
      fixed={{ id }}
    />
  );
  const columns = [
    ...whoAndWhen<Sent>(words, ({ at }) => at),
    column<Sent>(words, "questionType", (row) => choice("questionType", row.questionType)),
    column<Sent>(words, "content", (row) => (
      <Noted note={row.answer}>
        <Typed>{row.content}</Typed>
      </Noted>
    )),
  ];
  return (
    <Tabs names={["pending", "answered"]}>
      {(status) => (
        <Listing
          call={listFeedback}
          input={{ status }}
          label={t("pages.feedback.title")}
          columns={columns}
          actions={status === "pending" ? answer : undefined}
        />
      )}
    </Tabs>
  );
}
