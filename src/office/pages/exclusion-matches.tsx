import type { ReactNode } from "react";
import {
  decideMatch,
  listMatches,
  type Match,
  MATCH_STATUSES,
} from "../../protocol/protection/exclusion-match-calls";
import { Noted } from "../../ui/data/table";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, MemberLink } from "../parts/cells";
import { Listing } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";

function Person({ id, username, payeeName, birthday }: Match["member"]): ReactNode {
  return (
    <Noted note={[payeeName, birthday].filter(Boolean).join(" · ")}>
      <MemberLink id={id} username={username} />
    </Noted>
  );
}

function Findings({ member, excluded, grounds, status }: Match): ReactNode {
  const { t } = useWords();
  const names = { member: member.username, excluded: excluded.username };
  return (["different", "same"] as const)
    .filter((finding) => finding !== status)
    .map((finding) => (
      <Action
        key={finding}
        look="small"
        call={decideMatch}
        scope="match"
        label={t(`matches.statuses.${finding}`)}
        about={t(`matches.finding.${finding}`, names)}
        fixed={{ id: member.id, excludedId: excluded.id, grounds, finding }}
      />
    ));
}

/** An open dialog closes when its row comes to be about other people, or other grounds. */
const subjectOf = ({ member, excluded, grounds }: Match): string =>
  [member.id, excluded.id, ...grounds].join();

export function ExclusionMatches(): ReactNode {
  const words = useWords();
  const { t } = words;
  const columns = [
    column<Match>(words, "member", ({ member }) => <Person {...member} />),
    column<Match>(words, "excludedMember", ({ excluded }) => <Person {...excluded} />),
    column<Match>(words, "grounds", ({ grounds }) =>
      grounds.map((ground) => t(`matches.grounds.${ground}`)).join(", "),
    ),
    column<Match>(words, "excludedUntil", ({ until }) => <Moment at={until} />),
  ];

  return (
    <Tabs names={MATCH_STATUSES} labelOf={(status) => t(`matches.statuses.${status}`)}>
      {(status) => (
        <Listing<typeof listMatches>
          call={listMatches}
          input={{ status }}
          label={t("pages.matches.title")}
          columns={columns}
          actions={(row) => <Findings key={subjectOf(row)} {...row} />}
        />
      )}
    </Tabs>
  );
}
