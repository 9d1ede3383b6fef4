import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import * as calls from "../../protocol/community/chat-calls";
import { Tag } from "../../ui/data/tag";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { QueryView } from "../../widgets/query-view";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, MemberLink, Typed, whoAndWhen } from "../parts/cells";
import { Listing, type RowIn } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";
import { MemberAction } from "./member-action";

function Lines(): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <Listing<typeof calls.listLines>
      call={calls.listLines}
      input={{}}
      label={t("pages.chat.title")}
      columns={[
        ...whoAndWhen<RowIn<typeof calls.listLines>>(words, ({ at }) => at),
        column(words, "content", ({ text }) => <Typed>{text}</Typed>),
      ]}
      actions={({ id, memberId, username, text, removed }) => (
        <>
          {removed ? (
            <Tag tone="muted">{t("chat.removed")}</Tag>
          ) : (
            <Action
              look="small"
              call={calls.removeLine}
              label={t("form.remove")}
              about={`${username}: ${text}`}
              fixed={{ id }}
            />
          )}
          <MemberAction name="mute" id={memberId} username={username} />
        </>
      )}
    />
  );
}

function Mutes(): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <Listing<typeof calls.listMutes>
      call={calls.listMutes}
      input={{}}
      label={t("choices.mutes")}
      columns={[
        column(words, "member", (row) => <MemberLink id={row.memberId} username={row.username} />),
        column(words, "reason", ({ reason }) => <Typed>{reason}</Typed>),
        column(words, "mutedUntil", ({ until }) =>
          until ? <Moment at={until} /> : t("chat.untilLifted"),
        ),
      ]}
      actions={(row) => <MemberAction name="unmute" id={row.memberId} username={row.username} />}
    />
  );
}

function Filter(): ReactNode {
  const { t } = useWords();
  return (
    <QueryView query={useQuery(calls.getChatFilter, {})}>
      {(filter) => (
        <Toolbar>
          <Action
            editor
            look="small"
            call={calls.saveChatFilter}
            label={t("chat.filter")}
            initial={filter}
          />
          <Hint>
            {t("chat.blocked", { total: filter.chatBlockedWords.length })}{" "}
            {t(filter.chatHidesContacts ? "chat.contactsHidden" : "chat.contactsShown")}
          </Hint>
        </Toolbar>
      )}
    </QueryView>
  );
}

export function Chat(): ReactNode {
  return (
    <>
      <Filter />
      <Tabs names={["lines", "mutes"]}>{(tab) => (tab === "lines" ? <Lines /> : <Mutes />)}</Tabs>
    </>
  );
}
