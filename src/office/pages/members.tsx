import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { useMoney } from "../../hooks/formats/use-formats";
import * as calls from "../../protocol/office/calls";
import { createMember } from "../../protocol/office/ops-calls";
import { Stack, Toolbar } from "../../ui/layout/blocks";
import { Select } from "../../ui/controls/choices";
import { SearchBox } from "../../ui/controls/search-box";
import { type Column, Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { Moment } from "../../widgets/records/moment";
import { Action } from "../parts/action";
import { column, MemberLink, Row } from "../parts/cells";
import { Listing } from "../parts/listing";
import { useWords } from "../use-words";

export function MemberTags({ role, vipRank, lockReason }: calls.MemberRow): ReactNode {
  const { t, portal } = useWords();
  return (
    <Row>
      <Tag tone="muted">{portal(`account.roles.${role}`)}</Tag>
      {vipRank > 0 && <Tag tone="waiting">{portal("account.vip", { rank: vipRank })}</Tag>}
      {lockReason !== null && <Tag tone="loss">{t("members.locked")}</Tag>}
    </Row>
  );
}

export function useMemberColumns(): Column<calls.MemberRow>[] {
  const words = useWords();
  const money = useMoney();
  return [
    column(words, "member", (row) => (
      <Noted note={row.nickname !== row.username && row.nickname}>
        <MemberLink {...row} />
      </Noted>
    )),
    column(words, "status", (row) => <MemberTags {...row} />),
    column(words, "upline", ({ upline }) => upline && <MemberLink {...upline} />),
    column(words, "registered", ({ createdAt }) => <Moment at={createdAt} />),
    column(words, "balance", ({ balance }) => money(balance), true),
  ];
}

/** Somebody else chooses the password, so the member must replace it at first login. */
export function AddMember({ label, type }: { label: string; type: number }): ReactNode {
  const { t } = useWords();
  const navigate = useNavigate();
  return (
    <Action
      look="primary"
      icon={UserPlus}
      call={createMember}
      label={label}
      about={t("members.adding")}
      omit={["uplineId", "paymentPassword"]}
      fixed={{ type, preset: true }}
      onDone={({ id }) => void navigate(`/members/${id}`)}
    />
  );
}

export function Members(): ReactNode {
  const { t, choice } = useWords();
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState<(typeof calls.MEMBER_GROUPS)[number] | "">("");
  const groups = calls.MEMBER_GROUPS.map((value) => ({ value, label: choice("group", value) }));
  return (
    <Stack>
      <Toolbar end={<AddMember label={t("members.add")} type={0} />}>
        <SearchBox
          label={t("members.search")}
          value={search}
          maxLength={calls.MAX_SEARCH_LENGTH}
          onSearch={setSearch}
        />
        <Select
          label={t("list.show")}
          value={group}
          choices={[{ value: "", label: t("members.everyone") }, ...groups]}
          onChange={setGroup}
        />
      </Toolbar>
      <Listing
        call={calls.listMembers}
        input={{ search: search || undefined, group: group || undefined }}
        label={t("pages.members.title")}
        columns={useMemberColumns()}
      />
    </Stack>
  );
}
