import type { ReactNode } from "react";
import * as calls from "../../protocol/protection/identity-calls";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { UploadedImage } from "../../widgets/images/uploaded-image";
import { Action } from "../parts/action";
import { column, MemberLink, Row, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";

type Check = RowIn<typeof calls.listIdentityChecks>;

function Doubts({ differsFrom, alsoVerifies, reason }: Check): ReactNode {
  const { t } = useWords();
  return (
    <>
      {differsFrom && (
        <Noted note={differsFrom}>
          <Tag tone="waiting">{t("identities.differs")}</Tag>
        </Noted>
      )}
      {alsoVerifies && (
        <Noted note={<MemberLink {...alsoVerifies} />}>
          <Tag tone="waiting">{t("identities.inUse")}</Tag>
        </Noted>
      )}
      <Typed>{reason}</Typed>
    </>
  );
}

function Decisions({ id, username, payeeName, birthday, status, differsFrom }: Check): ReactNode {
  const { t } = useWords();
  return (
    <>
      {status === "pending" && (
        <Action
          look="smallPrimary"
          call={calls.approveIdentity}
          label={t("queue.approve")}
          about={t("identities.approving", { name: payeeName, birthday })}
          fixed={{ id }}
          omit={differsFrom ? [] : ["replaceDetails"]}
        />
      )}
      {status !== "rejected" && (
        <Action
          look="small"
          call={calls.rejectIdentity}
          label={t("queue.reject")}
          about={t("identities.rejecting", { username })}
          fixed={{ id }}
        />
      )}
    </>
  );
}

export function Identities(): ReactNode {
  const words = useWords();
  const { t, portal } = words;
  const columns = [
    ...whoAndWhen<Check>(words, ({ at }) => at),
    column<Check>(words, "stated", ({ payeeName, birthday, idNumber }) => (
      <Noted note={[birthday, idNumber].filter(Boolean).join(" · ")}>{payeeName}</Noted>
    )),
    column<Check>(words, "pictures", ({ documents }) => (
      <Row>
        {documents.map(({ id, kind }) => (
          <UploadedImage
            key={id}
            id={id}
            call={calls.inspectDocument}
            label={portal(`identity.documents.${kind}.title`)}
          />
        ))}
      </Row>
    )),
    column<Check>(words, "warnings", (row) => <Doubts {...row} />),
  ];
  return (
    <Tabs names={calls.CHECK_STATUSES}>
      {(status) => (
        <Listing
          call={calls.listIdentityChecks}
          input={{ status }}
          label={t("pages.identities.title")}
          columns={columns}
          actions={(row) => <Decisions {...row} />}
        />
      )}
    </Tabs>
  );
}
